; A hidden declaration shows that a link follows. A default pipeline then leaves private pointers and
; uniform values to it, and says so. Any other declaration shows nothing.

; RUN: %opt %{target} -O3 -S %s -pass-remarks-missed=attune 2> %t.log | FileCheck %s --check-prefix=LEFT
; RUN: FileCheck %s --check-prefix=WHY < %t.log
; RUN: sed 's/declare hidden/declare/' %s | %opt %{target} -O3 -S | FileCheck %s --check-prefix=DONE
; RUN: %opt %{target} -passes='lto<O3>' -S %s | FileCheck %s --check-prefix=DONE

; LEFT: @look(ptr {{[^,]*}}%row, i32 %i)
; DONE: @look(ptr addrspace(5) {{[^,]*}}%row, i32 inreg %i)
; WHY: private pointers, alignment, read-only loads and uniform values are left to the link that brings `fill`

declare hidden void @fill(ptr)

define internal i32 @look(ptr %row, i32 %i) noinline {
  %at = getelementptr inbounds i32, ptr %row, i32 %i
  %word = load i32, ptr %at
  ret i32 %word
}

define amdgpu_kernel void @kernel(ptr addrspace(1) %out, i32 %i) {
  %row.stack = alloca [64 x i32], addrspace(5)
  %row = addrspacecast ptr addrspace(5) %row.stack to ptr
  call void @fill(ptr %row)
  %word = call i32 @look(ptr %row, i32 %i)
  store i32 %word, ptr addrspace(1) %out
  ret void
}
