# Rewrites each local variable as an AMDGPU front end would have written it: a
# private alloca, and a cast to a generic pointer.
s/^  \(%[a-z0-9_]*\) = alloca \(.*\)$/  \1.stack = alloca \2, addrspace(5)\n  \1 = addrspacecast ptr addrspace(5) \1.stack to ptr/
s/\(call void @llvm\.lifetime\.[a-z]*(i64 -1, ptr\) \(%[a-z0-9_]*\))/\1 addrspace(5) \2.stack)/
