; Copies add at most clone-budget instructions, the most profitable first.

; RUN: %{opt-amdgpu} -passes='attune<no-out-args;no-inreg;clone-budget=3>' | FileCheck %s --check-prefix=NONE
; RUN: %{opt-amdgpu} -passes='attune<no-out-args;no-inreg;clone-budget=7>' | FileCheck %s --check-prefix=ONE
; RUN: %{opt-amdgpu} -passes='attune<no-out-args;no-inreg;clone-budget=8>' | FileCheck %s --check-prefix=BOTH
; RUN: %{opt-amdgpu} -passes='attune<no-out-args;no-inreg;clone-budget=7>' -pass-remarks-missed=attune -disable-output 2>&1 \
; RUN:   | FileCheck %s --check-prefix=REMARK

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

; REMARK: the callers of `one_access` disagree, but another clone would exceed clone-budget=7

define internal i32 @one_access(ptr %p) {
  %a = load i32, ptr %p
  %b = add i32 %a, 1
  %c = mul i32 %a, %b
  ret i32 %c
}

define internal void @three_accesses(ptr %p) {
  store i32 1, ptr %p
  store i32 2, ptr %p
  store i32 3, ptr %p
  ret void
}

define void @caller() {
  ; NONE-COUNT-4: call {{.*}}(ptr addrspacecast
  ; ONE-COUNT-2: call i32 @one_access(ptr addrspacecast
  ; ONE-COUNT-2: call void @three_accesses{{.*}}(ptr addrspace({{[13]}}) @{{[a-z]+}})
  ; BOTH-COUNT-4: call {{.*}}(ptr addrspace({{[13]}}) @{{[a-z]+}})
  call i32 @one_access(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  call i32 @one_access(ptr addrspacecast (ptr addrspace(1) @buffer to ptr))
  call void @three_accesses(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  call void @three_accesses(ptr addrspacecast (ptr addrspace(1) @buffer to ptr))
  ret void
}
