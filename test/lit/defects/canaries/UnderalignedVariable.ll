; The variable is declared with 4 bytes of alignment, and read 16 at a time.

; XFAIL: !UnderalignedVariable
; RUN: opt %{nvptx} -O2 %s | llc %{nvptx} | FileCheck %s
; CHECK: .shared .align 4 .b8 rows
; CHECK: ld.shared.v{{4.b32|2.b64}}

@rows = addrspace(3) global [256 x float] undef

define <4 x float> @row(i64 %i) {
  %at = getelementptr [4 x float], ptr addrspace(3) @rows, i64 %i
  %row = load <4 x float>, ptr addrspace(3) %at, align 4
  ret <4 x float> %row
}
