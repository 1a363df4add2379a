; In unreachable code an instruction may use itself, or a later one. Reachable
; accesses are still narrowed.
; RUN: %opt %{amdgpu} -passes=attune -S %s | FileCheck %s
; RUN: %opt %{nvptx} -passes=attune -S %s | FileCheck %s

@tile = internal addrspace(3) global [4 x i32] undef

define internal ptr @identity(ptr %p) {
entry:
  ret ptr %p
dead:
  %again = call ptr @identity(ptr %again)
  store i32 0, ptr %again
  br label %dead
}

; CHECK-LABEL: define void @entry(
; CHECK: store i32 1, ptr addrspace(3)
define void @entry(i1 %c) {
entry:
  %shared = call ptr @identity(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  store i32 1, ptr addrspacecast (ptr addrspace(3) @tile to ptr)
  br label %join

dead:
  %gep = getelementptr inbounds i32, ptr %gep, i64 1
  %select = select i1 %c, ptr %select, ptr %shared
  %mask = call ptr @llvm.ptrmask(ptr %mask, i64 -4)
  %frozen = freeze ptr %frozen
  %loaded = load ptr, ptr %loaded
  %back = inttoptr i64 %bits to ptr
  %bits = ptrtoint ptr %back to i64
  %wide = addrspacecast ptr addrspace(3) %narrow to ptr
  %narrow = addrspacecast ptr %wide to ptr addrspace(3)
  %pair = insertvalue { ptr, ptr } %pair, ptr %field, 0
  %field = extractvalue { ptr, ptr } %pair, 1
  %vector = insertelement <2 x ptr> %vector, ptr %element, i32 0
  %element = extractelement <2 x ptr> %vector, i32 0
  %index = add i64 %index, 1
  %indexed = getelementptr inbounds ptr, ptr %shared, i64 %index
  %both = and i1 %both, %c
  call void @llvm.assume(i1 %both)
  store ptr %gep, ptr %gep
  store ptr %select, ptr %select
  store ptr %mask, ptr %mask
  store ptr %frozen, ptr %frozen
  store ptr %back, ptr %back
  store ptr %wide, ptr %wide
  store ptr %field, ptr %field
  store ptr %element, ptr %element
  store ptr %loaded, ptr %indexed
  %same = icmp eq ptr %gep, %select
  br i1 %same, label %dead, label %join

orphan:
  %none = phi ptr
  store i32 2, ptr %none
  ret void

join:
  %merged = phi ptr [ %shared, %entry ], [ %gep, %dead ]
  store i32 3, ptr %merged
  ret void
}
