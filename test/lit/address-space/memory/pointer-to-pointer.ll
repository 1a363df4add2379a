; A closure that captures by reference holds the address of a pointer. Whoever
; loads that address, or a copy of it, can read and write the pointer.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

define internal void @reads(ptr %closure) {
  %reference = load ptr, ptr %closure
  ; CHECK: %p = load ptr, ptr addrspace(5)
  %p = load ptr, ptr %reference
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %p
  ret void
}

define internal void @writes(ptr %closure) {
  %reference = load ptr, ptr %closure
  store ptr addrspacecast (ptr addrspace(1) @buffer to ptr), ptr %reference
  ret void
}

define void @read_through_closure() {
  %variable.stack = alloca ptr, addrspace(5)
  %variable = addrspacecast ptr addrspace(5) %variable.stack to ptr
  %closure.stack = alloca ptr, addrspace(5)
  %closure = addrspacecast ptr addrspace(5) %closure.stack to ptr
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %variable
  store ptr %variable, ptr %closure
  call void @reads(ptr %closure)
  ret void
}

define void @written_through_copy_of_closure() {
  %variable.stack = alloca ptr, addrspace(5)
  %variable = addrspacecast ptr addrspace(5) %variable.stack to ptr
  %closure.stack = alloca ptr, addrspace(5)
  %closure = addrspacecast ptr addrspace(5) %closure.stack to ptr
  %copy.stack = alloca ptr, addrspace(5)
  %copy = addrspacecast ptr addrspace(5) %copy.stack to ptr
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %variable
  store ptr %variable, ptr %closure
  call void @llvm.memcpy.p0.p0.i64(ptr %copy, ptr %closure, i64 8, i1 false)
  call void @writes(ptr %copy)
  %p = load ptr, ptr %variable
  ; CHECK: store i32 2, ptr %p,
  store i32 2, ptr %p
  ret void
}

declare void @only_reads(ptr readonly captures(none))

; `readonly` protects the closure, not what it refers to.
define void @closure_is_shown() {
  %variable.stack = alloca ptr, addrspace(5)
  %variable = addrspacecast ptr addrspace(5) %variable.stack to ptr
  %closure.stack = alloca ptr, addrspace(5)
  %closure = addrspacecast ptr addrspace(5) %closure.stack to ptr
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %variable
  store ptr %variable, ptr %closure
  call void @only_reads(ptr %closure)
  %p = load ptr, ptr %variable
  ; CHECK: store i32 3, ptr %p,
  store i32 3, ptr %p
  ret void
}
