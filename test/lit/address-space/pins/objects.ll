; On NVPTX, an object that we cast to the private space is pinned if LLVM may
; replace it by other memory. A second run adds no pin.

; RUN: %{opt-nvptx} -passes=attune -o %t.ll
; RUN: FileCheck %s < %t.ll
; RUN: %opt -passes=attune -S %t.ll | FileCheck %s
; RUN: llc %{nvptx} %t.ll -o %t.s

; Lifetime markers need the alloca itself.
; CHECK-LABEL: @copy_of_parameter(
; CHECK: %local.pinned = call ptr @llvm.launder.invariant.group.p0({{(i64 -1, )?}}ptr %local)
; CHECK-NOT: launder
; CHECK: @llvm.lifetime.start.p0({{(i64 -1, )?}}ptr %local)
; CHECK: load i32, ptr addrspace(5)
define i32 @copy_of_parameter(ptr %source, i32 %i) {
  %local = alloca [64 x i32]
  call void @llvm.lifetime.start.p0(i64 -1, ptr %local)
  call void @llvm.memcpy.p0.p0.i64(ptr %local, ptr %source, i64 256, i1 false)
  %at = getelementptr inbounds i32, ptr %local, i32 %i
  %v = load i32, ptr %at
  ret i32 %v
}

; Inlining brings this copy to the caller's alloca.
; CHECK-LABEL: @fills(ptr addrspace(5) %to,
; CHECK: call ptr @llvm.launder
; CHECK-NOT: launder
; CHECK: ret void
define internal void @fills(ptr %to, ptr %source) {
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %source, i64 256, i1 false)
  ret void
}

; A pin counts as a write, and its function says so.
; CHECK-LABEL: @lends_byval(
; CHECK-SAME: #[[LENDS:[0-9]+]]
; CHECK: %copy.pinned = call ptr @llvm.launder.invariant.group.p0(ptr %copy)
; CHECK-NOT: launder
; CHECK: @fills(ptr addrspace(5) %copy.pinned.private,
; The back end cannot narrow what is behind a pin.
; CHECK: load i32, ptr addrspace(5) %copy.pinned.private
define i32 @lends_byval(ptr byval([64 x i32]) %copy, ptr %source) memory(argmem: readwrite) {
  call void @fills(ptr %copy, ptr %source)
  %v = load i32, ptr %copy
  ret i32 %v
}

; CHECK: attributes #[[LENDS]] = { memory(argmem: readwrite, inaccessiblemem: readwrite)
