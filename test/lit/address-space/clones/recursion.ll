; A copy of a recursive function calls itself.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: grep '^define internal' %t.amdgpu.ll | count 2

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

; CHECK: define internal void @walk(ptr addrspace([[FIRST:[13]]]) %p,
; CHECK: call void @walk(ptr addrspace([[FIRST]])
; CHECK: define internal void @walk.attune(ptr addrspace([[SECOND:[13]]]) %p,
; CHECK: call void @walk.attune(ptr addrspace([[SECOND]])
define internal void @walk(ptr %p, i1 %c) {
  store i32 0, ptr %p
  br i1 %c, label %more, label %done
more:
  %next = getelementptr inbounds i32, ptr %p, i32 1
  call void @walk(ptr %next, i1 %c)
  br label %done
done:
  ret void
}

define void @caller(i1 %c) {
  call void @walk(ptr addrspacecast (ptr addrspace(3) @tile to ptr), i1 %c)
  call void @walk(ptr addrspacecast (ptr addrspace(1) @buffer to ptr), i1 %c)
  ret void
}
