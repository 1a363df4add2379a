; A call that we cannot see is a writer, unless it neither writes through the
; address nor keeps it. So is whoever gets the address as an integer.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison

declare void @reads(ptr readonly captures(none))
declare void @keeps(ptr readonly)
declare void @writes(ptr captures(none))

define weak void @replaceable(ptr %slot) {
  ret void
}

define i64 @f(ptr addrspace(1) %out) {
  %read.stack = alloca ptr, addrspace(5)
  %read = addrspacecast ptr addrspace(5) %read.stack to ptr
  %kept.stack = alloca ptr, addrspace(5)
  %kept = addrspacecast ptr addrspace(5) %kept.stack to ptr
  %written.stack = alloca ptr, addrspace(5)
  %written = addrspacecast ptr addrspace(5) %written.stack to ptr
  %replaced.stack = alloca ptr, addrspace(5)
  %replaced = addrspacecast ptr addrspace(5) %replaced.stack to ptr
  %published.stack = alloca ptr, addrspace(5)
  %published = addrspacecast ptr addrspace(5) %published.stack to ptr
  %converted.stack = alloca ptr, addrspace(5)
  %converted = addrspacecast ptr addrspace(5) %converted.stack to ptr
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %read
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %kept
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %written
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %replaced
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %published
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %converted
  call void @reads(ptr %read)
  call void @keeps(ptr %kept)
  call void @writes(ptr %written)
  call void @replaceable(ptr %replaced)
  store ptr %published, ptr addrspace(1) %out
  %bits = ptrtoint ptr %converted to i64

  %a = load ptr, ptr %read
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %a
  %b = load ptr, ptr %kept
  ; CHECK: store i32 2, ptr %b,
  store i32 2, ptr %b
  %c = load ptr, ptr %written
  ; CHECK: store i32 3, ptr %c,
  store i32 3, ptr %c
  %d = load ptr, ptr %replaced
  ; CHECK: store i32 4, ptr %d,
  store i32 4, ptr %d
  %e = load ptr, ptr %published
  ; CHECK: store i32 5, ptr %e,
  store i32 5, ptr %e
  %f = load ptr, ptr %converted
  ; CHECK: store i32 6, ptr %f,
  store i32 6, ptr %f
  ret i64 %bits
}
