; The function and its calls keep their convention.

; RUN: %{check-x86}
; RUN: %{run}

; CHECK-LABEL: define internal fastcc i32 @fast()
define internal fastcc void @fast(ptr %out) {
  store i32 1, ptr %out
  ret void
}

; CHECK-LABEL: @call_fast(
; CHECK-NEXT: call fastcc i32 @fast()
define i32 @call_fast() {
  %v = alloca i32
  call fastcc void @fast(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; CHECK-LABEL: define internal coldcc i32 @cold()
define internal coldcc void @cold(ptr %out) {
  store i32 1, ptr %out
  ret void
}

; CHECK-LABEL: @call_cold(
; CHECK-NEXT: call coldcc i32 @cold()
define i32 @call_cold() {
  %v = alloca i32
  call coldcc void @cold(ptr %v)
  %r = load i32, ptr %v
  ret i32 %r
}

; CHECK-LABEL: define internal win64cc { i32, i32 } @windows()
define internal win64cc void @windows(ptr %out) {
  store i32 1, ptr %out
  %p = getelementptr i8, ptr %out, i64 4
  store i32 2, ptr %p
  ret void
}

define i32 @call_windows() {
  %v = alloca [2 x i32]
  call win64cc void @windows(ptr %v)
  %field = getelementptr i8, ptr %v, i64 4
  %r = load i32, ptr %field
  ret i32 %r
}

define i32 @main() {
  %got0 = call i32 @call_fast()
  %bad0 = icmp ne i32 %got0, 1
  %got1 = call i32 @call_cold()
  %bad1 = icmp ne i32 %got1, 1
  %any1 = or i1 %bad0, %bad1
  %got2 = call i32 @call_windows()
  %bad2 = icmp ne i32 %got2, 2
  %any2 = or i1 %any1, %bad2
  %status = zext i1 %any2 to i32
  ret i32 %status
}
