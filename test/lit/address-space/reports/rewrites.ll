; Each rewrite has a remark.

; RUN: %{opt-amdgpu} -passes=attune -pass-remarks=attune -disable-output 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=remark:

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

; CHECK: remark: {{.*}} `callee` now has a private clone for 1 of its calls
; CHECK: remark: {{.*}} parameter 1 of `callee` is now a global pointer
; CHECK: remark: {{.*}} `callee` now returns a global pointer
; CHECK: remark: {{.*}} this access is to global memory
; CHECK: remark: {{.*}} this compares two shared pointers
; CHECK: remark: {{.*}} this access is never to private memory
; CHECK: remark: {{.*}} parameter 1 of `callee` is now a shared pointer
; CHECK: remark: {{.*}} `callee` now returns a shared pointer
; CHECK: remark: {{.*}} this access is to shared memory
define internal ptr @callee(ptr %p) {
  store i32 0, ptr %p
  ret ptr %p
}

define i1 @caller(i1 %c) {
  %p = call ptr @callee(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  %q = call ptr @callee(ptr addrspacecast (ptr addrspace(1) @buffer to ptr))
  %either = select i1 %c, ptr %p, ptr %q
  atomicrmw add ptr %either, i64 1 monotonic
  %same = icmp eq ptr %p, addrspacecast (ptr addrspace(3) @tile to ptr)
  ret i1 %same
}
