; A result that is copied as bytes takes the types with which its callers load it.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

; CHECK: define internal { i32, float, ptr } @find(
define internal void @find(ptr sret([16 x i8]) %option, ptr addrspace(1) %from, i32 %tag) {
  store i32 %tag, ptr %option
  %none = icmp eq i32 %tag, 0
  br i1 %none, label %done, label %some
some:
  %payload = getelementptr inbounds i8, ptr %option, i64 4
  call void @llvm.memcpy.p0.p1.i64(ptr %payload, ptr addrspace(1) %from, i64 12, i1 false)
  br label %done
done:
  ret void
}

define float @takes_number(ptr addrspace(1) %from, i32 %tag) {
  %option = alloca [16 x i8]
  call void @find(ptr sret([16 x i8]) %option, ptr addrspace(1) %from, i32 %tag)
  %at = getelementptr inbounds i8, ptr %option, i64 4
  %number = load float, ptr %at
  ret float %number
}

define ptr @takes_pointer(ptr addrspace(1) %from, i32 %tag) {
  %option = alloca [16 x i8]
  call void @find(ptr sret([16 x i8]) %option, ptr addrspace(1) %from, i32 %tag)
  %at = getelementptr inbounds i8, ptr %option, i64 8
  %pointer = load ptr, ptr %at
  ret ptr %pointer
}
