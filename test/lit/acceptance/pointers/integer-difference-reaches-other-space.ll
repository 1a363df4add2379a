; RUN: %check-case %s %opt -passes=attune

; The offset is the distance from the buffer to a shared array, and reaches the helper as a plain
; integer. The sum is the shared address, so the store must not be made global.
; EXPECT: kept

; CHECK-NOT: store i32 701, ptr addrspace(1)

target triple = "amdgcn-amd-amdhsa"

@tile = internal addrspace(3) global [64 x i32] poison

define void @exported(ptr addrspace(1) %buffer, i64 %distance) noinline {
  %flat = addrspacecast ptr addrspace(1) %buffer to ptr
  %address = ptrtoint ptr %flat to i64
  %sum = add i64 %address, %distance
  %p = inttoptr i64 %sum to ptr
  store i32 701, ptr %p
  ret void
}

define amdgpu_kernel void @kernel(ptr addrspace(1) %buffer) {
  %flat = addrspacecast ptr addrspace(1) %buffer to ptr
  %from = ptrtoint ptr %flat to i64
  %to = ptrtoint ptr addrspacecast (ptr addrspace(3) @tile to ptr) to i64
  %distance = sub i64 %to, %from
  call void @exported(ptr addrspace(1) %buffer, i64 %distance)
  ret void
}
