; Copies add at most clone-budget instructions.

; RUN: %{opt-x86} -passes='attune<clone-budget=1>' | FileCheck %s --check-prefix=NONE
; RUN: %{opt-x86} -passes='attune<clone-budget=3>' | FileCheck %s --check-prefix=ONE
; RUN: %{opt-x86} -passes='attune<clone-budget=4>' | FileCheck %s --check-prefix=BOTH

define void @first(ptr %out) {
  store i32 1, ptr %out
  ret void
}

define void @second(ptr %out) {
  store i32 1, ptr %out
  ret void
}

define void @caller() {
  %v = alloca i32
  %w = alloca i32
  ; NONE-COUNT-2: call void
  ; ONE:          call i32 @first
  ; ONE-NEXT:     call void @second
  ; BOTH-COUNT-2: call i32
  call void @first(ptr %v)
  call void @second(ptr %w)
  ret void
}
