; RUN: %check-case %s %opt -passes=attune

; AMDGPU's test of a space means nothing in an NVPTX module, and is left alone.
; EXPECT: any

target triple = "nvptx64-nvidia-cuda"
@s = internal addrspace(3) global i32 poison

define i1 @f() {
  %t = call i1 @llvm.amdgcn.is.shared(ptr addrspacecast (ptr addrspace(3) @s to ptr))
  ret i1 %t
}
