; A variable index reaches that field of every element, and no other field.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

%span = type { ptr, i64, ptr }

define void @fields_stay_apart(i32 %i, i32 %j, i64 %size) {
  %spans.stack = alloca [8 x %span], addrspace(5)
  %spans = addrspacecast ptr addrspace(5) %spans.stack to ptr
  %data.i = getelementptr inbounds %span, ptr %spans, i32 %i, i32 0
  %size.i = getelementptr inbounds %span, ptr %spans, i32 %i, i32 1
  %more.i = getelementptr inbounds %span, ptr %spans, i32 %i, i32 2
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %data.i
  store i64 %size, ptr %size.i
  store ptr addrspacecast (ptr addrspace(1) @buffer to ptr), ptr %more.i
  %data.j = getelementptr inbounds %span, ptr %spans, i32 %j, i32 0
  %more.3 = getelementptr inbounds %span, ptr %spans, i32 3, i32 2
  %p = load ptr, ptr %data.j
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %p
  %q = load ptr, ptr %more.3
  ; CHECK: store i32 2, ptr addrspace(1)
  store i32 2, ptr %q
  ret void
}

define void @one_element_differs(i32 %i) {
  %array.stack = alloca [5 x ptr], addrspace(5)
  %array = addrspacecast ptr addrspace(5) %array.stack to ptr
  %last = getelementptr inbounds ptr, ptr %array, i32 4
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %array
  store ptr addrspacecast (ptr addrspace(1) @buffer to ptr), ptr %last
  %any = getelementptr inbounds ptr, ptr %array, i32 %i
  %p = load ptr, ptr %any
  ; CHECK: store i32 3, ptr %p,
  store i32 3, ptr %p
  %low = and i32 %i, 3
  %bounded = getelementptr inbounds ptr, ptr %array, i32 %low
  %q = load ptr, ptr %bounded
  ; CHECK: store i32 4, ptr addrspace(3)
  store i32 4, ptr %q
  ret void
}

define void @filled_by_a_loop(i1 %c) {
entry:
  %array.stack = alloca [8 x { ptr, ptr }], addrspace(5)
  %array = addrspacecast ptr addrspace(5) %array.stack to ptr
  br label %loop
loop:
  %element = phi ptr [ %array, %entry ], [ %next, %loop ]
  store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %element
  %second = getelementptr inbounds i8, ptr %element, i64 8
  store ptr addrspacecast (ptr addrspace(1) @buffer to ptr), ptr %second
  %next = getelementptr inbounds i8, ptr %element, i64 16
  br i1 %c, label %loop, label %exit
exit:
  %slot = getelementptr inbounds i8, ptr %array, i64 48
  %p = load ptr, ptr %slot
  ; CHECK: store i32 5, ptr addrspace(3)
  store i32 5, ptr %p
  ret void
}
