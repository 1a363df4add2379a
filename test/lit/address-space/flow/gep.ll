; A GEP stays in the space of its base. Its twin keeps `inbounds`, and the
; generic GEP goes once nothing uses it.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison

define void @f(ptr addrspace(3) %s, i32 %i) {
  %base = addrspacecast ptr addrspace(3) %s to ptr
  ; CHECK:      @f(
  ; CHECK-NEXT: %row.shared = getelementptr inbounds nuw [8 x i32], ptr addrspace(3) %s, i32 %i
  ; CHECK-NEXT: %cell.shared = getelementptr i32, ptr addrspace(3) %row.shared, i32 1
  %row = getelementptr inbounds nuw [8 x i32], ptr %base, i32 %i
  %cell = getelementptr nuw i32, ptr %row, i32 1
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %cell
  ret void
}
