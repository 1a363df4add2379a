; The README's example: attune-opt examples/fetch.ll -mcpu=gfx942 -S

target triple = "amdgcn-amd-amdhsa"

@tile = internal addrspace(3) global [64 x float] poison

define internal void @fetch(ptr %table, i32 %i, ptr %out) noinline {
  %at = getelementptr float, ptr %table, i32 %i
  %x = load float, ptr %at
  store float %x, ptr %out
  ret void
}

define amdgpu_kernel void @kernel(ptr addrspace(1) %result, i32 %n) {
  %variable = alloca float, addrspace(5)
  %out = addrspacecast ptr addrspace(5) %variable to ptr
  call void @fetch(ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 %n, ptr %out)
  %x = load float, ptr %out
  store float %x, ptr addrspace(1) %result
  ret void
}
