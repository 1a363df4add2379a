"""Prints a nest of loops, as deep as asked, that each have two uniform exits."""

import sys

depth = int(sys.argv[1])
print(
    """define amdgpu_kernel void @kernel(i1 %early, i1 %again, ptr addrspace(1) %p) {
  br label %head0"""
)
for level in range(depth):
    print(f"head{level}:\n  %x{level} = load volatile i32, ptr addrspace(1) %p")
    print(f"  br i1 %early, label %after{level}, label %head{level + 1}")
print(f"head{depth}:\n  br label %latch{depth - 1}")
for level in reversed(range(depth)):
    print(f"latch{level}:\n  br i1 %again, label %head{level}, label %after{level}")
    print(f"after{level}:\n  atomicrmw add ptr addrspace(1) %p, i32 %x{level} monotonic")
    print(f"  br label %latch{level - 1}" if level else "  ret void\n}")
