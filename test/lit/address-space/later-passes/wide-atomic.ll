; NVPTX makes an `atom` of a 128-bit atomic load or store, and that exists for
; global and shared memory alone.

; LLVM 21 cannot compile them at all.
; UNSUPPORTED: llvm-21
; RUN: %{opt-nvptx} -passes=attune | llc %{nvptx} -mattr=+ptx85 | FileCheck %s
; RUN: %{opt-nvptx} -passes='default<O3>' | llc %{nvptx} -mattr=+ptx85 | FileCheck %s

; CHECK: atom.acquire.sys.cas.b128
; CHECK: atom.release.sys.exch.b128
define internal i128 @in_private(ptr %p) noinline {
  %v = load atomic i128, ptr %p acquire, align 16
  store atomic i128 1, ptr %p release, align 16
  ret i128 %v
}

; CHECK: atom.acquire.sys.cas.b128
define internal i128 @in_constant(ptr %p) noinline {
  %v = load atomic i128, ptr %p acquire, align 16
  ret i128 %v
}

; CHECK: atom.acquire.sys.shared.cas.b128
define internal i128 @in_shared(ptr %p) noinline {
  %v = load atomic i128, ptr %p acquire, align 16
  ret i128 %v
}

define i128 @caller(ptr addrspace(4) %c, ptr addrspace(3) %s) {
  %local = alloca i128, align 16
  %constant = addrspacecast ptr addrspace(4) %c to ptr
  %shared = addrspacecast ptr addrspace(3) %s to ptr
  store i128 0, ptr %local
  %v = call i128 @in_private(ptr %local)
  call i128 @in_constant(ptr %constant)
  call i128 @in_shared(ptr %shared)
  ret i128 %v
}
