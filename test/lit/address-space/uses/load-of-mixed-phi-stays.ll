; The load of a phi stays whole unless it can move up to each edge.

; RUN: %{check-nvptx}

@buffer = addrspace(1) global [64 x i32] zeroinitializer

declare void @may_not_return() memory(none)

define i32 @after_store(i1 %c) {
entry:
  %local = alloca i32
  br i1 %c, label %join, label %other
other:
  br label %join
join:
  %p = phi ptr [ %local, %entry ], [ addrspacecast (ptr addrspace(1) @buffer to ptr), %other ]
  store i32 1, ptr %local
  ; CHECK: %after.store = load i32, ptr %p,
  %after.store = load i32, ptr %p
  ret i32 %after.store
}

define i32 @after_call(i1 %c) {
entry:
  %local = alloca i32
  br i1 %c, label %join, label %other
other:
  br label %join
join:
  %p = phi ptr [ %local, %entry ], [ addrspacecast (ptr addrspace(1) @buffer to ptr), %other ]
  call void @may_not_return()
  ; CHECK: %after.call = load i32, ptr %p,
  %after.call = load i32, ptr %p
  ret i32 %after.call
}

define i32 @after_acquire(i1 %c, ptr addrspace(1) %flag) {
entry:
  %local = alloca i32
  br i1 %c, label %join, label %other
other:
  br label %join
join:
  %p = phi ptr [ %local, %entry ], [ addrspacecast (ptr addrspace(1) @buffer to ptr), %other ]
  load atomic i32, ptr addrspace(1) %flag acquire, align 4
  ; CHECK: %after.acquire = load i32, ptr %p,
  %after.acquire = load i32, ptr %p
  ret i32 %after.acquire
}

define i32 @in_later_block(i1 %c, i1 %read) {
entry:
  %local = alloca i32
  br i1 %c, label %join, label %other
other:
  br label %join
join:
  %p = phi ptr [ %local, %entry ], [ addrspacecast (ptr addrspace(1) @buffer to ptr), %other ]
  br i1 %read, label %later, label %done
later:
  ; CHECK: %in.later.block = load i32, ptr %p,
  %in.later.block = load i32, ptr %p
  ret i32 %in.later.block
done:
  ret i32 0
}

define i32 @double_edge(i1 %c, i1 %d) {
entry:
  %local = alloca i32
  br i1 %c, label %join, label %other
other:
  br i1 %d, label %join, label %join
join:
  %p = phi ptr [ %local, %entry ], [ addrspacecast (ptr addrspace(1) @buffer to ptr), %other ], [ addrspacecast (ptr addrspace(1) @buffer to ptr), %other ]
  ; CHECK: %double.edge = load i32, ptr %p,
  %double.edge = load i32, ptr %p
  ret i32 %double.edge
}

define i32 @from_switch(i32 %n) {
entry:
  %local = alloca i32
  switch i32 %n, label %join [ i32 0, label %other ]
other:
  br label %join
join:
  %p = phi ptr [ %local, %entry ], [ addrspacecast (ptr addrspace(1) @buffer to ptr), %other ]
  ; CHECK: %from.switch = load i32, ptr %p,
  %from.switch = load i32, ptr %p
  ret i32 %from.switch
}
