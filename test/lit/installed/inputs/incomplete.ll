; DEFINE: %{opt} = opt -load-pass-plugin=%plugin -passes=attune -pass-remarks-missed=attune -S %s 2>&1

; Without a triple there are no spaces. The out argument needs none.
; RUN: %{opt} | FileCheck %s --check-prefixes=NO-TRIPLE,CONVERTED
; NO-TRIPLE: remark: {{.*}} and this module has no target triple

; opt gives a module the layout of its triple.
; RUN: %{opt} -mtriple=nvptx64-nvidia-cuda | FileCheck %s --check-prefixes=LAYOUT,CONVERTED
; LAYOUT: target datalayout

; CONVERTED: define internal i32 @get(
define internal void @get(ptr %out) {
  store i32 7, ptr %out
  ret void
}

define i32 @caller() {
  %slot = alloca i32
  call void @get(ptr %slot)
  %value = load i32, ptr %slot
  ret i32 %value
}
