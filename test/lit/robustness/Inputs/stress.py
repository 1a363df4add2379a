"""Prints a GPU module whose kernel calls functions from llvm-stress.

usage: stress.py amdgpu|nvptx COUNT
"""

import re
import subprocess
import sys

amdgpu = sys.argv[1] == "amdgpu"
pointers = ["%global", "%shared", "%private", "%global", "%shared"]
calls = []
for seed in range(int(sys.argv[2])):
    code = subprocess.check_output(["llvm-stress", f"-seed={seed}", "-size=150"], text=True)
    code = code[code.index("define"):].replace("define", "define internal")
    if amdgpu:
        code = re.sub(
            r"(%\w+) = (alloca .*)",
            r"\1.slot = \2, addrspace(5)\n  \1 = addrspacecast ptr addrspace(5) \1.slot to ptr",
            code,
        )
    print(code)
    # Two callers that disagree.
    for first in (seed % 3, (seed + 1) % 3):
        operands = ", ".join(f"ptr {name}" for name in pointers[first:first + 3])
        calls.append(f"  call void @autogen_SD{seed}({operands}, i32 0, i64 1, i8 2)")

print("@tile = internal addrspace(3) global [64 x i64] undef")
print(f"define {'amdgpu' if amdgpu else 'ptx'}_kernel void @kernel(ptr %global) {{")
print("  %shared = addrspacecast ptr addrspace(3) @tile to ptr")
print("  %slot = alloca [64 x i64], addrspace(5)")
print("  %private = addrspacecast ptr addrspace(5) %slot to ptr")
print(*calls, "  ret void", "}", sep="\n")
