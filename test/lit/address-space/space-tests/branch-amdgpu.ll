; A test of a pointer's space holds where its edge dominates. What is neither
; shared nor private is global.

; RUN: %{check-amdgpu}

define void @f(ptr %p) {
  ; CHECK: store i32 1, ptr %p,
  store i32 1, ptr %p
  %is.shared = call i1 @llvm.amdgcn.is.shared(ptr %p)
  br i1 %is.shared, label %shared, label %not.shared
shared:
  %field = getelementptr inbounds i8, ptr %p, i64 4
  ; CHECK: store i32 2, ptr addrspace(3)
  store i32 2, ptr %field
  br label %join
not.shared:
  ; CHECK: store i32 3, ptr %p,
  store i32 3, ptr %p
  %is.private = call i1 @llvm.amdgcn.is.private(ptr %p)
  br i1 %is.private, label %private, label %global
private:
  ; CHECK: store i32 4, ptr addrspace(5)
  store i32 4, ptr %p
  br label %join
global:
  ; CHECK: store i32 5, ptr addrspace(1)
  store i32 5, ptr %p
  br label %join
join:
  ; CHECK: store i32 6, ptr %p,
  store i32 6, ptr %p
  ret void
}
