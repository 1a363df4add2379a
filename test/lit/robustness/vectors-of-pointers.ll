; Vectors of pointers pass through every instruction that takes them, and the
; result still compiles.
; RUN: %opt %{amdgpu} -passes=attune -S %s -o %t.amdgpu.ll
; RUN: %opt %{nvptx} -passes=attune -S %s -o %t.nvptx.ll
; RUN: FileCheck %s < %t.amdgpu.ll
; RUN: FileCheck %s < %t.nvptx.ll
; RUN: llc -verify-machineinstrs -mcpu=gfx90a %t.amdgpu.ll -o /dev/null
; RUN: llc -verify-machineinstrs -mcpu=sm_90 %t.nvptx.ll -o /dev/null

@table = internal addrspace(1) global [8 x ptr] zeroinitializer

define internal <2 x ptr> @advance(<2 x ptr> %v, <2 x i64> %by) noinline {
  %next = getelementptr inbounds i32, <2 x ptr> %v, <2 x i64> %by
  ret <2 x ptr> %next
}

; CHECK-LABEL: define void @entry(
; CHECK: store i32 1, ptr addrspace(3)
define void @entry(<2 x ptr addrspace(3)> %narrow, ptr addrspace(3) %one, <2 x i64> %by, <2 x i1> %m, i1 %c) {
entry:
  %v = addrspacecast <2 x ptr addrspace(3)> %narrow to <2 x ptr>
  %base = addrspacecast ptr addrspace(3) %one to ptr
  store i32 1, ptr %base
  %spread = getelementptr i32, ptr %base, <2 x i64> %by
  br label %loop

loop:
  %phi = phi <2 x ptr> [ %v, %entry ], [ %called, %loop ]
  %mixed = select <2 x i1> %m, <2 x ptr> %phi, <2 x ptr> %spread
  %masked = call <2 x ptr> @llvm.ptrmask(<2 x ptr> %mixed, <2 x i64> splat (i64 -4))
  %called = call <2 x ptr> @advance(<2 x ptr> %masked, <2 x i64> %by)
  %values = call <2 x i32> @llvm.masked.gather(<2 x ptr> %mixed, i32 4, <2 x i1> %m, <2 x i32> poison)
  call void @llvm.masked.scatter(<2 x i32> %values, <2 x ptr> %called, i32 4, <2 x i1> %m)
  br i1 %c, label %loop, label %exit

exit:
  %null = icmp eq <2 x ptr> %phi, zeroinitializer
  %same = icmp ult <2 x ptr> %v, %spread
  %bits = ptrtoint <2 x ptr> %phi to <2 x i64>
  %back = inttoptr <2 x i64> %bits to <2 x ptr>
  %odd = shufflevector <2 x ptr> %back, <2 x ptr> <ptr null, ptr poison>, <3 x i32> <i32 2, i32 0, i32 3>
  store <3 x ptr> %odd, ptr addrspacecast (ptr addrspace(1) @table to ptr), align 8
  %slots = getelementptr ptr, ptr addrspacecast (ptr addrspace(1) @table to ptr), <2 x i64> <i64 4, i64 5>
  call void @llvm.masked.scatter(<2 x ptr> %v, <2 x ptr> %slots, i32 8, <2 x i1> %null)
  %gathered = call <2 x ptr> @llvm.masked.gather(<2 x ptr> %slots, i32 8, <2 x i1> %same, <2 x ptr> %v)
  %single = load <1 x ptr>, ptr addrspacecast (ptr addrspace(1) @table to ptr)
  %scalar = bitcast <1 x ptr> %single to ptr
  %element = extractelement <2 x ptr> %gathered, i1 %c
  store ptr %scalar, ptr %element
  store i32 2, ptr %scalar
  ret void
}
