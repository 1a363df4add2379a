; LLVM takes every call on NVPTX as divergent. A block's registers and arithmetic are not.

; REDEFINE: %{target} = %{nvptx}
; RUN: %{uniformity}

; CHECK: result of @block is uniform
define i32 @block() {
  %id = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %size = call i32 @llvm.nvvm.read.ptx.sreg.ntid.y()
  %r = call i32 @llvm.smax.i32(i32 %id, i32 %size)
  ret i32 %r
}

; CHECK: result of @thread is divergent: it depends on `llvm.nvvm.read.ptx.sreg.tid.x`
define i32 @thread() {
  %id = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %r = call i32 @llvm.smax.i32(i32 %id, i32 1)
  ret i32 %r
}

; CHECK: result of @lane is divergent: it depends on `llvm.nvvm.read.ptx.sreg.laneid`
define i32 @lane() {
  %id = call i32 @llvm.nvvm.read.ptx.sreg.laneid()
  ret i32 %id
}
