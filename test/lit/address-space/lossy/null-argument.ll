; Null survives a cast to shared memory on AMDGPU, as a cast and never as the
; narrow `null`. On NVPTX a parameter whose null is observed stays generic.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison

; AMDGPU: @tests(ptr addrspace(3) %p)
; NVPTX: @tests(ptr %p)
define internal void @tests(ptr %p) {
  ; AMDGPU: icmp eq ptr %p.generic, null
  ; NVPTX: icmp eq ptr %p, null
  %absent = icmp eq ptr %p, null
  br i1 %absent, label %done, label %write
write:
  ; CHECK: store i32 1, ptr addrspace(3)
  store i32 1, ptr %p
  br label %done
done:
  ret void
}

; CHECK: @only_accesses(ptr addrspace(3) %p, i1 %present)
define internal void @only_accesses(ptr %p, i1 %present) {
  br i1 %present, label %write, label %done
write:
  ; CHECK: store i32 2, ptr addrspace(3)
  store i32 2, ptr %p
  br label %done
done:
  ret void
}

define void @caller() {
  call void @tests(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  ; AMDGPU: @tests(ptr addrspace(3) addrspacecast (ptr null to ptr addrspace(3)))
  ; NVPTX: @tests(ptr null)
  call void @tests(ptr null)
  call void @only_accesses(ptr addrspacecast (ptr addrspace(3) @tile to ptr), i1 true)
  call void @only_accesses(ptr null, i1 false)
  ret void
}
