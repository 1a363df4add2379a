; What an initializer puts in constant memory joins the host's pointers. Only a
; definitive initializer gives its own space alone.

; RUN: %{check-nvptx}

@buffer = addrspace(1) global [64 x i32] zeroinitializer
@table = addrspace(4) constant [64 x i32] zeroinitializer

@fixed = addrspace(4) constant { ptr, ptr } { ptr addrspacecast (ptr addrspace(4) @table to ptr), ptr addrspacecast (ptr addrspace(1) @buffer to ptr) }
@replaceable = addrspace(4) externally_initialized global { ptr, ptr } { ptr addrspacecast (ptr addrspace(4) @table to ptr), ptr null }

define i32 @definitive() {
  %p = load ptr, ptr addrspace(4) @fixed
  ; CHECK: %a = load i32, ptr addrspace(4)
  %a = load i32, ptr %p
  %q = load ptr, ptr addrspace(4) getelementptr (i8, ptr addrspace(4) @fixed, i64 8)
  ; CHECK: store i32 1, ptr addrspace(1)
  store i32 1, ptr %q
  ret i32 %a
}

define i32 @host_may_replace() {
  %p = load ptr, ptr addrspace(4) @replaceable
  ; CHECK: %b = load i32, ptr %p,
  %b = load i32, ptr %p
  %q = load ptr, ptr addrspace(4) getelementptr (i8, ptr addrspace(4) @replaceable, i64 8)
  ; CHECK: store i32 2, ptr addrspace(1)
  store i32 2, ptr %q
  ret i32 %b
}

; The address may be that of either variable.
define i32 @any_address(ptr addrspace(4) %slot) {
  %p = load ptr, ptr addrspace(4) %slot
  ; CHECK: %c = load i32, ptr %p,
  %c = load i32, ptr %p
  ret i32 %c
}
