; A large copy that is only read is skipped, at the calls during which nothing can
; write its source.

; RUN: %{check}
; RUN: %{why}

%Table = type [64 x i32]
@published = global ptr null

; WHY-DAG: PassedByAddress: parameter 1 of `reads`
; CHECK: define internal i32 @reads(ptr addrspace(5) noalias readonly align 4 captures(none) dereferenceable(256) %table
define internal i32 @reads(ptr byval(%Table) align 4 %table, ptr captures(none) %other, i32 %i) noinline {
  store i32 0, ptr %other
  %at = getelementptr inbounds i32, ptr %table, i32 %i
  %x = load i32, ptr %at
  ret i32 %x
}

declare void @fill(ptr captures(none))

; CHECK-LABEL: @unchanging(
; CHECK-NOT: memcpy
; CHECK: = call i32 @reads(
define i32 @unchanging(ptr %other, i32 %i) {
  %table = alloca %Table, align 4
  call void @fill(ptr %table)
  %x = tail call i32 @reads(ptr byval(%Table) align 4 %table, ptr %other, i32 %i)
  ret i32 %x
}

; CHECK-LABEL: @written_by_the_call(
; CHECK: memcpy
; CHECK: call i32 @reads{{.*}}%copy
define i32 @written_by_the_call(i32 %i) {
  %table = alloca %Table, align 4
  call void @fill(ptr %table)
  %x = call i32 @reads(ptr byval(%Table) align 4 %table, ptr %table, i32 %i)
  ret i32 %x
}

; CHECK-LABEL: @escaped(
; CHECK: memcpy
; CHECK: call i32 @reads{{.*}}%copy
define i32 @escaped(ptr %other, i32 %i) {
  %table = alloca %Table, align 4
  store ptr %table, ptr @published
  %x = call i32 @reads(ptr byval(%Table) align 4 %table, ptr %other, i32 %i)
  ret i32 %x
}

; CHECK-LABEL: @underaligned(
; CHECK: memcpy
; CHECK: call i32 @reads{{.*}}%copy
define i32 @underaligned(ptr %other, i32 %i) {
  %bytes = alloca [260 x i8], align 4
  call void @fill(ptr %bytes)
  %table = getelementptr inbounds i8, ptr %bytes, i32 1
  %x = call i32 @reads(ptr byval(%Table) %table, ptr %other, i32 %i)
  ret i32 %x
}

define internal void @clears(ptr %p, i32 %i) {
  %at = getelementptr inbounds i32, ptr %p, i32 %i
  store i32 0, ptr %at
  ret void
}

; WHY-DAG: CopyMayBeWritten: parameter 1 of `writes`
define internal void @writes(ptr byval(%Table) align 4 %table, i32 %i) {
  call void @clears(ptr %table, i32 %i)
  ret void
}

; WHY-DAG: CopyMayBeWritten: parameter 1 of `compares`
define internal i1 @compares(ptr byval(%Table) align 4 %table, ptr %other) {
  %same = icmp eq ptr %table, %other
  ret i1 %same
}

; CHECK-LABEL: @needs_copies(
; CHECK: call void @writes(ptr byval
; CHECK: call i1 @compares(ptr byval
define void @needs_copies(ptr %other, i32 %i) {
  %table = alloca %Table, align 4
  call void @writes(ptr byval(%Table) align 4 %table, i32 %i)
  call i1 @compares(ptr byval(%Table) align 4 %table, ptr %other)
  ret void
}

; It is read in place, so a pointer would only force the caller's onto the stack.
; WHY-DAG: NoRegisters: parameter 1 of `reads_all` is still copied
define internal [80 x i32] @reads_all(ptr byval([80 x i32]) align 4 %table) {
  %all = load [80 x i32], ptr %table
  ret [80 x i32] %all
}

; CHECK-LABEL: @stays_by_value(ptr byval
; CHECK: call [80 x i32] @reads_all(ptr byval
; CHECK: memcpy
; CHECK: call i32 @reads{{.*}}%copy
define i32 @stays_by_value(ptr byval([80 x i32]) align 4 %table, ptr %other, i32 %i) {
  call [80 x i32] @reads_all(ptr byval([80 x i32]) align 4 %table)
  %x = call i32 @reads(ptr byval(%Table) align 4 %table, ptr %other, i32 %i)
  ret i32 %x
}
