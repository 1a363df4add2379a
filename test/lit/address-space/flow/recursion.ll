; Recursion is solved optimistically: a cycle of calls has the space that enters.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison

; CHECK: ptr addrspace(3) @even(ptr addrspace(3) %p, i32 %n)
define internal ptr @even(ptr %p, i32 %n) {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %stop, label %more
stop:
  ret ptr %p
more:
  %end = call ptr @odd(ptr %p, i32 %n)
  ret ptr %end
}

; CHECK: ptr addrspace(3) @odd(ptr addrspace(3) %p, i32 %n)
define internal ptr @odd(ptr %p, i32 %n) {
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %p
  %next = getelementptr inbounds i32, ptr %p, i32 1
  %left = sub i32 %n, 1
  %end = call ptr @even(ptr %next, i32 %left)
  ret ptr %end
}

define void @caller(i32 %n) {
  %end = call ptr @even(ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 %n)
  ; CHECK: store i32 2, ptr addrspace(3)
  store i32 2, ptr %end
  ret void
}
