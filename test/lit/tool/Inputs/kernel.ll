; A helper that stores through a pointer to shared memory.
target triple = "amdgcn-amd-amdhsa"

@tile = internal addrspace(3) global [64 x i32] poison

define internal void @fill(ptr %p, i32 %i) noinline {
  %slot = getelementptr inbounds i32, ptr %p, i32 %i
  store i32 7, ptr %slot
  ret void
}

define amdgpu_kernel void @kernel(ptr addrspace(1) %out, i32 %i) {
  call void @fill(ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 %i)
  %first = load i32, ptr addrspace(3) @tile
  store i32 %first, ptr addrspace(1) %out
  ret void
}
