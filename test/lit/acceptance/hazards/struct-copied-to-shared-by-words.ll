; RUN: %check-case %s %opt -passes=attune

; The lanes copy a struct to shared memory as `int`s, against TBAA, and use its pointer after
; a barrier. That pointer is not passed as a shared one.
; EXPECT: kept

; CHECK-NOT: addrspacecast ptr %data to ptr addrspace(3)

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

@copy = internal addrspace(3) global [16 x i32] undef, align 8
@tile = internal addrspace(3) global [64 x float] undef

define internal float @callee(ptr %p) noinline {
  %v = load float, ptr %p
  ret float %v
}

define ptx_kernel void @kernel(ptr %params, ptr %out) "nvvm.reqntid"="16" {
  %lane = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %from = getelementptr inbounds i32, ptr %params, i32 %lane
  %word = load i32, ptr %from, !tbaa !3
  %to = getelementptr inbounds i32, ptr addrspace(3) @copy, i32 %lane
  store i32 %word, ptr addrspace(3) %to, !tbaa !3
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %data = load ptr, ptr addrspace(3) @copy, !tbaa !4
  %a = call float @callee(ptr %data)
  %b = call float @callee(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  %sum = fadd float %a, %b
  store float %sum, ptr %out
  ret void
}

!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"any pointer", !0, i64 0}
!3 = !{!1, !1, i64 0}
!4 = !{!2, !2, i64 0}
