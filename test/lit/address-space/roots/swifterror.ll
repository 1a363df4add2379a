; A swifterror slot may only be loaded, stored and passed as such, so it is never
; cast or pinned.

; RUN: %{opt-nvptx} -passes=attune | FileCheck %s --implicit-check-not=addrspace --implicit-check-not=launder

define internal void @callee(ptr swifterror %error) {
  ; CHECK: store ptr null, ptr %error,
  store ptr null, ptr %error
  ret void
}

define ptr @caller() {
  %error = alloca swifterror ptr
  call void @callee(ptr swifterror %error)
  ; CHECK: load ptr, ptr %error,
  %v = load ptr, ptr %error
  ret ptr %v
}
