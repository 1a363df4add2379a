; An accessor or a constructor is copied when only its callers' accesses gain.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

define internal ptr @element(ptr %base, i32 %i) {
  %p = getelementptr inbounds i32, ptr %base, i32 %i
  ret ptr %p
}

define internal void @construct(ptr %span, ptr %data) {
  store ptr %data, ptr %span
  ret void
}

define void @accessors(i32 %i) {
  %p = call ptr @element(ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 %i)
  %q = call ptr @element(ptr addrspacecast (ptr addrspace(1) @buffer to ptr), i32 %i)
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %p
  ; CHECK: store i32 2, ptr addrspace(1)
  store i32 2, ptr %q
  ret void
}

define void @constructors() {
  %a.stack = alloca ptr, addrspace(5)
  %a = addrspacecast ptr addrspace(5) %a.stack to ptr
  %b.stack = alloca ptr, addrspace(5)
  %b = addrspacecast ptr addrspace(5) %b.stack to ptr
  call void @construct(ptr %a, ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  call void @construct(ptr %b, ptr addrspacecast (ptr addrspace(1) @buffer to ptr))
  %p = load ptr, ptr %a
  %q = load ptr, ptr %b
  ; CHECK: store i32 3, ptr addrspace(3)
  store i32 3, ptr %p
  ; CHECK: store i32 4, ptr addrspace(1)
  store i32 4, ptr %q
  ret void
}
