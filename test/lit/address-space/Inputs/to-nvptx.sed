# Rewrites a test as an NVPTX front end would have written it. A local variable
# is a generic alloca there, in place of this pair:
#   %x.stack = alloca T, addrspace(5)
#   %x = addrspacecast ptr addrspace(5) %x.stack to ptr
s/amdgpu_kernel/ptx_kernel/
s/\.stack = alloca \(.*\), addrspace(5)$/ = alloca \1/
s/.* = addrspacecast .*\.stack to ptr$//
