; Some conventions restore the registers that a new result would need, so only
; those known not to are converted.

; RUN: %{refused-x86}

; WHY-DAG: IncompatibleCall: parameter 1 of `cold`
define internal coldcc i32 @cold(ptr %out) {
  store i32 1, ptr %out
  ret i32 0
}

; WHY-DAG: IncompatibleCall: parameter 1 of `preserve_most`
define internal preserve_mostcc i32 @preserve_most(ptr %out) {
  store i32 1, ptr %out
  ret i32 0
}

; WHY-DAG: IncompatibleCall: parameter 1 of `preserve_all`
define internal preserve_allcc i32 @preserve_all(ptr %out) {
  store i32 1, ptr %out
  ret i32 0
}

; WHY-DAG: IncompatibleCall: parameter 1 of `windows`
define internal win64cc i32 @windows(ptr %out) {
  store i32 1, ptr %out
  ret i32 0
}

define i32 @main() {
  %v0 = alloca i32
  %v1 = alloca i32
  %v2 = alloca i32
  %v3 = alloca i32
  call coldcc i32 @cold(ptr %v0)
  %got0 = load i32, ptr %v0
  %bad0 = icmp ne i32 %got0, 1
  call preserve_mostcc i32 @preserve_most(ptr %v1)
  %got1 = load i32, ptr %v1
  %bad1 = icmp ne i32 %got1, 1
  %any1 = or i1 %bad0, %bad1
  call preserve_allcc i32 @preserve_all(ptr %v2)
  %got2 = load i32, ptr %v2
  %bad2 = icmp ne i32 %got2, 1
  %any2 = or i1 %any1, %bad2
  call win64cc i32 @windows(ptr %v3)
  %got3 = load i32, ptr %v3
  %bad3 = icmp ne i32 %got3, 1
  %any3 = or i1 %any2, %bad3
  %status = zext i1 %any3 to i32
  ret i32 %status
}
