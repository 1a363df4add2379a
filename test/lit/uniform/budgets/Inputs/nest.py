"""Prints a kernel that passes on a value after a nest of uniform loops.

usage: nest.py DEPTH CALLS
"""

import sys

depth, calls = map(int, sys.argv[1:])
print(
    """define internal void @sink(i32 %x) {
  %square = mul i32 %x, %x
  store volatile i32 %square, ptr addrspace(1) null
  ret void
}
define amdgpu_kernel void @kernel(i1 %again, ptr addrspace(1) %p) {
  br label %head0"""
)
for level in range(depth):
    print(f"head{level}:\n  br label %head{level + 1}")
print(f"head{depth}:\n  %x = load i32, ptr addrspace(1) %p\n  br label %tail{depth}")
for level in reversed(range(depth)):
    print(f"tail{level + 1}:\n  br i1 %again, label %head{level}, label %tail{level}")
print("tail0:\n" + "  call void @sink(i32 %x)\n" * calls + "  ret void\n}")
