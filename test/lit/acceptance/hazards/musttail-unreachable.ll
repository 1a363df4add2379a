; RUN: %check-case %s %opt -passes=attune

; Dead code may use the result of a musttail call. No cast goes between the call and its ret.
; EXPECT: any

target triple = "nvptx64-nvidia-cuda"
@s = internal addrspace(3) global i32 poison

declare ptr @ext(ptr returned)

define internal ptr @f(ptr %p) {
  unreachable
dead:
  store i32 1, ptr %r
  %r = musttail call ptr @ext(ptr returned %p)
  ret ptr %r
}

define ptx_kernel void @k() {
  %r = call ptr @f(ptr addrspacecast (ptr addrspace(3) @s to ptr))
  ret void
}
