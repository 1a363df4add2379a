"""Prints a kernel with a phi of COUNT inputs that feeds a ring of COUNT phis.

usage: huge-phi.py COUNT
"""

import sys

cases = range(int(sys.argv[1]))
print("@tile = internal addrspace(3) global [64 x i32] undef")
print("define void @wide(i32 %n, i1 %again) {")
print("entry:")
print("  %base = addrspacecast ptr addrspace(3) @tile to ptr")
print("  switch i32 %n, label %join [", *(f"i32 {i}, label %case{i}" for i in cases), "]")
for i in cases:
    print(f"case{i}:\n  %p{i} = getelementptr i8, ptr %base, i32 {i}\n  br label %join")
print("join:")
print("  %wide = phi ptr [%base, %entry]", *(f"[%p{i}, %case{i}]" for i in cases), sep=", ")
print("  br label %loop\nloop:")
for i in cases:
    print(f"  %ring{i} = phi ptr [%wide, %join], [%ring{(i + 1) % len(cases)}, %loop]")
print("  store i8 7, ptr %ring0")
print("  br i1 %again, label %loop, label %exit\nexit:\n  ret void\n}")
