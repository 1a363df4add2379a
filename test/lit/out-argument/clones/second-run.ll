; A second run changes nothing.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}
; RUN: %{check-x86}
; RUN: %{opt-amdgpu} -passes='attune<no-inreg>,attune<no-inreg>' | diff - %t.amdgpu.ll
; RUN: %{opt-nvptx} -passes='attune<no-inreg>,attune<no-inreg>' | diff - %t.nvptx.ll
; RUN: %{opt-x86} -passes='attune<no-inreg>,attune<no-inreg>' | diff - %t.x86.ll

define void @external(ptr %out, i1 %c) {
  br i1 %c, label %then, label %done
then:
  store i32 1, ptr %out
  br label %done
done:
  ret void
}

define internal void @local(ptr %out) {
  store i32 1, ptr %out
  ret void
}

; CHECK: call i32 @local
; CHECK: call i32 @external
define i32 @caller(ptr %mem, i1 %c) {
  %v = alloca i32
  call void @local(ptr %v)
  call void @local(ptr %mem)
  call void @external(ptr %v, i1 %c)
  call void @external(ptr %mem, i1 %c)
  %r = load i32, ptr %v
  ret i32 %r
}
