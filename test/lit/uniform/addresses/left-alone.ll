; An address stays if it is in order already, if a part of it is shared, or if its form is odd.

; RUN: %{unchanged}

define ptr addrspace(1) @in_order(ptr addrspace(1) inreg %base, i64 %d, i64 inreg %u) {
  %p = getelementptr inbounds i8, ptr addrspace(1) %base, i64 %u
  %q = getelementptr inbounds i8, ptr addrspace(1) %p, i64 %d
  ret ptr addrspace(1) %q
}

define ptr addrspace(1) @one_uniform_term(ptr addrspace(1) %dbase, i64 %d, i64 inreg %u) {
  %p = getelementptr i8, ptr addrspace(1) %dbase, i64 %d
  %q = getelementptr i8, ptr addrspace(1) %p, i64 %u
  ret ptr addrspace(1) %q
}

define ptr addrspace(1) @shared(ptr addrspace(1) inreg %base, i64 %d, i64 inreg %u) {
  %p = getelementptr i8, ptr addrspace(1) %base, i64 %d
  store volatile i8 0, ptr addrspace(1) %p
  %q = getelementptr i8, ptr addrspace(1) %p, i64 %u
  ret ptr addrspace(1) %q
}

define ptr addrspace(1) @empty_element(ptr addrspace(1) inreg %base, i64 %d, i64 inreg %u) {
  %p = getelementptr i8, ptr addrspace(1) %base, i64 %d
  %q = getelementptr {}, ptr addrspace(1) %p, i64 %u
  ret ptr addrspace(1) %q
}

define ptr addrspace(1) @into_a_vector(ptr addrspace(1) inreg %base, i64 %d, i64 inreg %u) {
  %q = getelementptr <4 x i32>, ptr addrspace(1) %base, i64 %d, i64 %u
  ret ptr addrspace(1) %q
}

define <2 x ptr addrspace(1)> @two_at_once(ptr addrspace(1) inreg %base, <2 x i64> %d, i64 inreg %u) {
  %q = getelementptr [8 x i32], ptr addrspace(1) %base, <2 x i64> %d, i64 %u
  ret <2 x ptr addrspace(1)> %q
}

define ptr addrspace(7) @buffer(ptr addrspace(7) inreg %base, i32 %d, i32 inreg %u) {
  %q = getelementptr [8 x i32], ptr addrspace(7) %base, i32 %d, i32 %u
  ret ptr addrspace(7) %q
}
