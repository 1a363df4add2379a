; If a copy took the shared caller away, only constant memory would reach the
; original, and AMDGPU's own attributor would move the cmpxchg there. So the
; callers stay together.

; RUN: %{check-amdgpu}
; RUN: %{opt-amdgpu} -passes='default<O3>' | %{llc-amdgpu} -o %t.s

@tile = internal addrspace(3) global i32 poison
@table = addrspace(4) constant i32 1

; CHECK-NOT: define
; CHECK: define internal i32 @callee(ptr %p,
define internal i32 @callee(ptr %p, i1 %write) noinline {
  %v = load i32, ptr %p
  br i1 %write, label %exchange, label %done
exchange:
  ; CHECK: cmpxchg ptr %p,
  cmpxchg ptr %p, i32 0, i32 1 monotonic monotonic
  br label %done
done:
  ret i32 %v
}

; CHECK-NOT: define internal
define amdgpu_kernel void @kernel(i1 %never, ptr addrspace(1) %out) {
  %v = call i32 @callee(ptr addrspacecast (ptr addrspace(4) @table to ptr), i1 %never)
  %w = call i32 @callee(ptr addrspacecast (ptr addrspace(3) @tile to ptr), i1 true)
  %sum = add i32 %v, %w
  store i32 %sum, ptr addrspace(1) %out
  ret void
}
