; An index that may wrap before it is widened stays whole.

; RUN: %{unchanged}

define ptr addrspace(1) @signed(ptr addrspace(1) inreg %base, i32 %d, i32 inreg %u) {
  %sum = add nuw i32 %d, %u
  %index = sext i32 %sum to i64
  %p = getelementptr i32, ptr addrspace(1) %base, i64 %index
  ret ptr addrspace(1) %p
}

define ptr addrspace(1) @unsigned(ptr addrspace(1) inreg %base, i32 %d, i32 inreg %u) {
  %sum = add nsw i32 %d, %u
  %index = zext i32 %sum to i64
  %p = getelementptr i32, ptr addrspace(1) %base, i64 %index
  ret ptr addrspace(1) %p
}

define ptr addrspace(1) @widened_by_the_gep(ptr addrspace(1) inreg %base, i32 %d, i32 inreg %u) {
  %sum = add nuw i32 %d, %u
  %p = getelementptr i32, ptr addrspace(1) %base, i32 %sum
  ret ptr addrspace(1) %p
}

define ptr addrspace(1) @overlapping_bits(ptr addrspace(1) inreg %base, i64 %d, i64 inreg %u) {
  %bits = or i64 %d, %u
  %p = getelementptr i32, ptr addrspace(1) %base, i64 %bits
  ret ptr addrspace(1) %p
}
