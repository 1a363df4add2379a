; Stock LLVM cannot tell where the helper's pointer points.
@tile = internal addrspace(3) global [64 x i32] poison

define internal void @helper(ptr %p, i32 %i) noinline {
  %slot = getelementptr inbounds i32, ptr %p, i32 %i
  store i32 7, ptr %slot
  ret void
}

define void @caller(ptr addrspace(1) %g, i32 %i) {
  %global = addrspacecast ptr addrspace(1) %g to ptr
  call void @helper(ptr %global, i32 %i)
  call void @helper(ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 %i)
  ret void
}
