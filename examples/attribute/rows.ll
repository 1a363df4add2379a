@table = internal global [256 x i32] zeroinitializer, align 64

; Each row starts 32 bytes after the last, so %row is a multiple of 32.
define internal void @clear(ptr %row, i32 %left) {
  store i32 0, ptr %row, align 4
  %done = icmp eq i32 %left, 0
  br i1 %done, label %exit, label %more
more:
  %next = getelementptr i8, ptr %row, i64 32
  %fewer = sub i32 %left, 1
  call void @clear(ptr %next, i32 %fewer)
  br label %exit
exit:
  ret void
}

define void @reset() {
  call void @clear(ptr @table, i32 31)
  ret void
}
