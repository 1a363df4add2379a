target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@primes = addrspace(1) constant [4 x i32] [i32 2, i32 3, i32 5, i32 7], align 4
@tile = internal addrspace(3) global [4 x i32] poison, align 4

; Its callers disagree on the space, so it is cloned. One clone reads only @primes.
define internal i32 @look_up(ptr %table, i32 %i) {
  %at = getelementptr inbounds i32, ptr %table, i32 %i
  %entry = load i32, ptr %at
  ret i32 %entry
}

define ptx_kernel void @kernel(ptr %out) {
  %i = load i32, ptr %out
  %j = call i32 @look_up(ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 %i)
  %prime = call i32 @look_up(ptr addrspacecast (ptr addrspace(1) @primes to ptr), i32 %j)
  store i32 %prime, ptr %out
  ret void
}
