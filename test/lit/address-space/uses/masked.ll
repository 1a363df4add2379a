; Masked intrinsics are declared again for their new space. A vector of
; addresses needs that space in every lane.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

define void @f(ptr addrspace(1) %g, <2 x i32> %indices, <2 x i1> %mask) {
  ; CHECK: @llvm.masked.load.v2i32.p3(ptr addrspace(3) {{align 4 @tile|@tile, i32 4}},
  %a = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 4, <2 x i1> %mask, <2 x i32> poison)
  ; CHECK: @llvm.masked.store.v2i32.p1(<2 x i32> %a, ptr addrspace(1) {{align 4 @buffer|@buffer, i32 4}},
  call void @llvm.masked.store.v2i32.p0(<2 x i32> %a, ptr addrspacecast (ptr addrspace(1) @buffer to ptr), i32 4, <2 x i1> %mask)

  %base = addrspacecast ptr addrspace(1) %g to ptr
  %lanes = getelementptr inbounds i32, ptr %base, <2 x i32> %indices
  ; CHECK: @llvm.masked.gather.v2i32.v2p1(
  %b = call <2 x i32> @llvm.masked.gather.v2i32.v2p0(<2 x ptr> %lanes, i32 4, <2 x i1> %mask, <2 x i32> poison)
  ; CHECK: @llvm.masked.scatter.v2i32.v2p1(
  call void @llvm.masked.scatter.v2i32.v2p0(<2 x i32> %b, <2 x ptr> %lanes, i32 4, <2 x i1> %mask)

  %mixed = insertelement <2 x ptr> %lanes, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 1
  ; CHECK: @llvm.masked.scatter.v2i32.v2p0(
  call void @llvm.masked.scatter.v2i32.v2p0(<2 x i32> %b, <2 x ptr> %mixed, i32 4, <2 x i1> %mask)
  ret void
}
