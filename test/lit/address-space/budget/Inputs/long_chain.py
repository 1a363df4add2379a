"""Prints a kernel with a cheap callee, and with an access at the end of 2,000 GEPs."""

print(
    """@tile = internal addrspace(3) global [9 x i32] poison
define internal void @cheap(ptr %p) {
  store i32 1, ptr %p
  ret void
}
define amdgpu_kernel void @kernel(i32 %i) {
  %p0 = addrspacecast ptr addrspace(3) @tile to ptr
  call void @cheap(ptr %p0)"""
)
for step in range(2000):
    print(f"  %p{step + 1} = getelementptr inbounds i32, ptr %p{step}, i32 %i")
print("  store i32 2, ptr %p2000\n  ret void\n}")
