; Wherever the budget cuts the solver off, what is unsettled counts as divergent.

; REDEFINE: %{target} = %{gfx942}
; RUN: %{remarks} | FileCheck %s --check-prefix=ENOUGH --implicit-check-not=WorkBudget
; REDEFINE: %{options} = work-budget=1
; RUN: %{unchanged}
; RUN: %{remarks} | FileCheck %s --check-prefix=SPENT
; RUN: bash -c 'for steps in $(seq 0 6 90); do %{opt} -passes="attune<work-budget=$steps>" || echo FAILED; done' \
; RUN:   | not grep -E 'FAILED|inreg %late'

; ENOUGH: InRegParameter: parameter 1 of `sink`
; SPENT: WorkBudget: the work budget ran out, so whatever was unsettled stays as it is; raise work-budget
define internal void @sink(i32 %u, i32 %late) {
  %square = mul i32 %u, %u
  store volatile i32 %square, ptr addrspace(1) null
  store volatile i32 %late, ptr addrspace(1) null
  ret void
}

define internal i32 @choose(i1 %d) {
entry:
  br i1 %d, label %then, label %join
then:
  br label %join
join:
  %x = phi i32 [ 1, %entry ], [ 2, %then ]
  ret i32 %x
}

define i32 @caller(i1 %c, i32 inreg %u) {
  %late = call i32 @choose(i1 %c)
  call void @sink(i32 %u, i32 %late)
  %t = add i32 %late, %u
  %r = add i32 %t, %u
  ret i32 %r
}
