"""Prints an irreducible loop of as many states as asked, each with a uniform exit."""

import sys

states = int(sys.argv[1])
print(
    """define amdgpu_kernel void @kernel(i1 %resume, i32 %last, ptr addrspace(1) %p) {
  br i1 %resume, label %state1, label %state0"""
)
for state in range(states):
    print(f"state{state}:\n  store volatile i32 {state}, ptr addrspace(1) %p")
    print(f"  %ends{state} = icmp eq i32 %last, {state}")
    print(f"  br i1 %ends{state}, label %done, label %state{(state + 1) % states}")
print("done:\n  %x = phi i32", ", ".join(f"[{state}, %state{state}]" for state in range(states)))
print("  atomicrmw add ptr addrspace(1) %p, i32 %x monotonic\n  ret void\n}")
