; LLVM 22 takes these values after their loops as uniform, once the parameter is. Its back end would
; then sum the first lane's value for all lanes, or skip the ballot.

; RUN: %{remarks} | FileCheck %s

@sum = addrspace(1) global i32 0

; CHECK: MisleadingLoop: parameter 1 of `two_exits`
define internal void @two_exits(i32 %u, i32 %d) noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp ult i32 %i, %u
  br i1 %more, label %latch, label %end
latch:
  %next = add i32 %i, 1
  %hit = icmp eq i32 %i, %d
  br i1 %hit, label %end, label %loop
end:
  %found = phi i32 [ 0, %loop ], [ 1, %latch ]
  atomicrmw add ptr addrspace(1) @sum, i32 %found syncscope("agent") monotonic
  ret void
}

; CHECK: MisleadingLoop: parameter 1 of `exit_for_some`
define internal i64 @exit_for_some(i32 %u, i32 %d) noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %started = icmp uge i32 %i, %d
  br i1 %started, label %test, label %latch
test:
  %done = icmp ugt i32 %i, %u
  br i1 %done, label %end, label %latch
latch:
  %next = add i32 %i, 1
  br label %loop
end:
  %odd = trunc i32 %i to i1
  %lanes = call i64 @llvm.amdgcn.ballot.i64(i1 %odd)
  ret i64 %lanes
}

; CHECK: InRegParameter: parameter 1 of `one_exit`
define internal void @one_exit(i32 %u) noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 3
  %more = icmp ult i32 %next, %u
  br i1 %more, label %loop, label %end
end:
  atomicrmw add ptr addrspace(1) @sum, i32 %i syncscope("agent") monotonic
  ret void
}

; CHECK: InRegParameter: parameter 1 of `only_stores`
define internal void @only_stores(i32 %u, i32 %d) noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %more = icmp ult i32 %i, %u
  br i1 %more, label %latch, label %end
latch:
  %next = add i32 %i, 1
  %hit = icmp eq i32 %i, %d
  br i1 %hit, label %end, label %loop
end:
  store i32 %i, ptr addrspace(1) @sum
  ret void
}

define amdgpu_kernel void @kernel(i32 %u) {
  %d = call i32 @llvm.amdgcn.workitem.id.x()
  call void @two_exits(i32 %u, i32 %d)
  call i64 @exit_for_some(i32 %u, i32 %d)
  call void @one_exit(i32 %u)
  call void @only_stores(i32 %u, i32 %d)
  ret void
}
