"""Prints a struct of shared pointers that a chain of functions hands to one that reads them all.

usage: context.py FIELDS FUNCTIONS [overwritten | escapes | disagree | odr | recursive]
"""

import sys

fields, functions = map(int, sys.argv[1:3])
twist = "".join(sys.argv[3:])
SHARED = "addrspacecast (ptr addrspace(3) @tile to ptr)"
GLOBAL = "addrspacecast (ptr addrspace(1) @buffer to ptr)"
linkage = "linkonce_odr" if twist == "odr" else "internal"

print(
    """target triple = "nvptx64-nvidia-cuda"
@tile = internal addrspace(3) global i32 poison
@buffer = addrspace(1) global i32 0
declare void @unknown(ptr)
define ptx_kernel void @kernel() {"""
)
for name in ["one", "two"] if twist == "disagree" else ["one"]:
    print(f"  %{name} = alloca [{fields} x ptr]")
    for field in range(fields):
        pointer = GLOBAL if name == "two" and field == fields - 1 else SHARED
        print(f"  %{name}{field} = getelementptr inbounds ptr, ptr %{name}, i32 {field}")
        print(f"  store ptr {pointer}, ptr %{name}{field}")
    print(f"  call void @f0(ptr %{name})")
print("  ret void\n}")

for number in range(functions):
    print(f"define {linkage} void @f{number}(ptr %context) noinline {{")
    if number == functions // 2:
        if twist == "overwritten":
            print(f"  %last = getelementptr inbounds ptr, ptr %context, i32 {fields - 1}")
            print(f"  store ptr {GLOBAL}, ptr %last")
        elif twist == "escapes":
            print("  call void @unknown(ptr %context)")
        elif twist == "recursive":
            print("  call void @f1(ptr %context)")
    print(f"  call void @f{number + 1}(ptr %context)\n  ret void\n}}")

print(f"define {linkage} void @f{functions}(ptr %context) noinline {{")
for field in range(fields):
    print(f"  %at{field} = getelementptr inbounds ptr, ptr %context, i32 {field}")
    print(f"  %p{field} = load ptr, ptr %at{field}\n  store i32 {field}, ptr %p{field}")
print("  ret void\n}")
