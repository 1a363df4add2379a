; Data that overlaps a pointer by even one byte makes it unknown. Data beside it
; does not, nor does zeroing it.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison

define void @beside_and_across(i32 %data) {
  %record.stack = alloca [24 x i8], addrspace(5)
  %record = addrspacecast ptr addrspace(5) %record.stack to ptr
  %slot = getelementptr inbounds i8, ptr %record, i64 8
  %next = getelementptr inbounds i8, ptr %record, i64 16
  call void @llvm.memset.p0.i64(ptr %record, i8 0, i64 24, i1 false)
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %slot
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %next
  %before = getelementptr inbounds i8, ptr %record, i64 4
  store i32 %data, ptr %before
  %last.byte = getelementptr inbounds i8, ptr %record, i64 23
  store i8 1, ptr %last.byte
  %p = load ptr, ptr %slot
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %p
  %q = load ptr, ptr %next
  ; CHECK: store i32 2, ptr %q,
  store i32 2, ptr %q
  ret void
}

define void @whole(i64 %bits, i8 %byte) {
  %integer.stack = alloca ptr, addrspace(5)
  %integer = addrspacecast ptr addrspace(5) %integer.stack to ptr
  %filled.stack = alloca ptr, addrspace(5)
  %filled = addrspacecast ptr addrspace(5) %filled.stack to ptr
  %added.stack = alloca ptr, addrspace(5)
  %added = addrspacecast ptr addrspace(5) %added.stack to ptr
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %integer
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %filled
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %added
  store i64 %bits, ptr %integer
  call void @llvm.memset.p0.i64(ptr %filled, i8 %byte, i64 8, i1 false)
  atomicrmw add ptr %added, i64 %bits monotonic
  %p = load ptr, ptr %integer
  ; CHECK: store i32 3, ptr %p,
  store i32 3, ptr %p
  %q = load ptr, ptr %filled
  ; CHECK: store i32 4, ptr %q,
  store i32 4, ptr %q
  %r = load ptr, ptr %added
  ; CHECK: store i32 5, ptr %r,
  store i32 5, ptr %r
  ret void
}
