; AMDGPU's alloca promotion crashes on an alloca that is compared with itself, so
; that comparison stays generic.

; RUN: %{check-amdgpu}

define i1 @itself() {
  %local.stack = alloca [4 x ptr], addrspace(5)
  %local = addrspacecast ptr addrspace(5) %local.stack to ptr
  ; CHECK: icmp eq ptr %local, %local
  %same = icmp eq ptr %local, %local
  ret i1 %same
}

define i1 @two_casts() {
  %local.stack = alloca [4 x ptr], addrspace(5)
  %first = addrspacecast ptr addrspace(5) %local.stack to ptr
  %second = addrspacecast ptr addrspace(5) %local.stack to ptr
  ; CHECK: icmp eq ptr %first, %second
  %same = icmp eq ptr %first, %second
  ret i1 %same
}

define i1 @an_element(i32 %i) {
  %local.stack = alloca [4 x ptr], addrspace(5)
  %local = addrspacecast ptr addrspace(5) %local.stack to ptr
  %element = getelementptr inbounds ptr, ptr %local, i32 %i
  ; CHECK: icmp eq ptr addrspace(5)
  %same = icmp eq ptr %local, %element
  ret i1 %same
}
