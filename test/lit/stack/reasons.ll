; Each variable that SROA cannot promote gets a remark, with its hardest obstacle.

; RUN: %opt %{nvptx} -passes='attune<no-address-space;no-out-args;no-by-value;no-alignment>' \
; RUN:   -pass-remarks-missed=attune -pass-remarks-output=%t.yaml -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not='on the stack'
; RUN: FileCheck %s --check-prefix=YAML < %t.yaml

; A pipeline says it once, and not at all if a link follows or on a CPU.
; RUN: %opt %{nvptx} -O1 -pass-remarks-missed=attune -disable-output %s 2>&1 \
; RUN:   | grep -c '`escaping` .* on the stack' | grep -x 1
; RUN: %opt %{nvptx} -passes='lto-pre-link<O1>' -pass-remarks-missed=attune -disable-output %s 2>&1 \
; RUN:   | not grep 'on the stack'
; RUN: %opt -mtriple=x86_64-unknown-linux-gnu -passes=attune -pass-remarks-missed=attune \
; RUN:   -disable-output %s 2>&1 | not grep 'on the stack'

declare void @unknown(ptr)

define internal void @write(ptr %p) {
  store i32 0, ptr %p
  ret void
}

define internal void @index(ptr %p, i32 %i) {
  %at = getelementptr i32, ptr %p, i32 %i
  store i32 0, ptr %at
  ret void
}

define internal void @index_copy(ptr byval([4 x i32]) %p, i32 %i) {
  call void @index(ptr %p, i32 %i)
  ret void
}

define internal void @recurse(ptr %p) {
  call void @recurse(ptr %p)
  ret void
}

define void @variables(ptr %out, i32 %i, i1 %c) {
  %promotable = alloca [4 x i32]
  %field = getelementptr i8, ptr %promotable, i32 4
  call void @llvm.lifetime.start.p0(i64 -1, ptr %promotable)
  call void @llvm.memset.p0.i32(ptr %promotable, i8 0, i32 16, i1 false)
  store i32 0, ptr %field

  ; CHECK: `passed` (4 bytes) stays on the stack: it is passed in memory to `write`, which is not inlined
  ; YAML:  Name: StackPassed
  ; YAML:  Bytes: '4'
  %passed = alloca i32
  call void @write(ptr %passed)

  ; CHECK: `indexed` (16 bytes) stays on the stack: it is indexed by a variable in `index`
  ; YAML:  Name: StackVariableIndex
  %indexed = alloca [4 x i32]
  call void @index(ptr %indexed, i32 %i)
  call void @write(ptr %indexed)

  ; CHECK: `copied` (16 bytes) stays on the stack: it is passed in memory to `index_copy`
  %copied = alloca [4 x i32]
  call void @index_copy(ptr byval([4 x i32]) %copied, i32 %i)

  ; CHECK: `recursive` (1 byte) stays on the stack: it is passed in memory to `recurse`
  %recursive = alloca i8

  ; CHECK: `escaping` (4 bytes) stays on the stack: its address reaches the call to `unknown`
  ; YAML:  Name: StackUnknownCallee
  %escaping = alloca i32
  call void @unknown(ptr %escaping)

  ; CHECK: `stored` (4 bytes) stays on the stack: its address is stored in memory
  ; YAML:  Name: StackAddressStored
  %stored = alloca i32
  store ptr %stored, ptr %out

  ; CHECK: `flag` (4 bytes) stays on the stack: it has a volatile or atomic access
  ; YAML:  Name: StackVolatile
  %flag = alloca i32
  store volatile i32 0, ptr %flag

  ; CHECK: `chosen` (4 bytes) stays on the stack: its address is one of several
  ; YAML:  Name: StackMerged
  %chosen = alloca i32
  %either = select i1 %c, ptr %chosen, ptr %out
  store i32 0, ptr %either

  ; CHECK: `observed` (4 bytes) stays on the stack: its address is compared, returned or converted
  ; YAML:  Name: StackAddressObserved
  %observed = alloca i32
  %bits = ptrtoint ptr %observed to i64

  ; CHECK: `dynamic` stays on the stack: it is allocated at run time
  ; YAML:  Name: StackDynamicSize
  %dynamic = alloca i32, i32 %i

  call void @recurse(ptr %recursive)
  ret void
}

define void @unoptimized() noinline optnone {
  ; CHECK: `plain` (4 bytes) stays on the stack: its function must not be optimized
  ; YAML:  Name: StackNotOptimized
  %plain = alloca i32
  ret void
}
