; A cast is merged with its own round trip through an integer. Before LLVM 23, a cast
; that reaches a ptrmask does it too.

; XFAIL: !InferenceThroughBits
; RUN: split-file %s %t
; RUN: not --crash llc %{nvptx} %t/round-trip.ll -o %t.ptx
; RUN: %if !llvm-23 %{ not --crash llc %{nvptx} %t/mask.ll -o %t.ptx %}

;--- round-trip.ll
define void @merges(ptr addrspace(1) %global, ptr addrspace(1) %out, i1 %again) {
entry:
  %p = addrspacecast ptr addrspace(1) %global to ptr
  br label %loop
loop:
  %merged = phi ptr [ %p, %entry ], [ %back, %loop ]
  %next = getelementptr inbounds i8, ptr %merged, i64 4
  store volatile ptr %next, ptr addrspace(1) %out
  %bits = ptrtoint ptr %p to i64
  %back = inttoptr i64 %bits to ptr
  br i1 %again, label %loop, label %done
done:
  ret void
}

;--- mask.ll
define void @masks(ptr addrspace(1) %global, ptr %to, i64 %size) {
  %p = addrspacecast ptr addrspace(1) %global to ptr
  %aligned = call ptr @llvm.ptrmask.p0.i64(ptr %p, i64 -8)
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %aligned, i64 %size, i1 true)
  ret void
}
