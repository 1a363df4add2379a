; A narrow address has a sign bit of its own, which is set in AMDGPU's null. So a
; narrowed comparison loses `samesign`.

; RUN: %{check-amdgpu}

@tile = internal addrspace(3) global [64 x i32] poison

define i1 @f(i32 %i, i32 %j, i1 %c) {
  %p = getelementptr inbounds i32, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 %i
  %q = getelementptr inbounds i32, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 %j
  %q.or.null = select i1 %c, ptr %q, ptr null
  ; CHECK: %equal = icmp eq ptr addrspace(3)
  %equal = icmp samesign eq ptr %p, %q.or.null
  ; CHECK: %below = icmp ult ptr addrspace(3)
  %below = icmp samesign ult ptr %p, %q
  %both = and i1 %equal, %below
  ret i1 %both
}
