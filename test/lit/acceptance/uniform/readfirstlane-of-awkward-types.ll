; RUN: %check-case %s %opt -passes=attune

; Four uniform call results are passed on. readfirstlane verifies for any type, but llc 22
; aborts on each of these. The output compiles: they go in 32-bit pieces or stay unmarked.
; EXPECT: any

target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@result = addrspace(1) global [16 x i8] zeroinitializer, align 16

define internal i8 @make_byte(i32 %x) noinline {
  %y = trunc i32 %x to i8
  ret i8 %y
}

define internal void @sink_byte(i8 %x) noinline {
  store volatile i8 %x, ptr addrspace(1) @result
  ret void
}

define internal i128 @make_wide(i32 %x) noinline {
  %y = zext i32 %x to i128
  ret i128 %y
}

define internal void @sink_wide(i128 %x) noinline {
  store volatile i128 %x, ptr addrspace(1) @result
  ret void
}

define internal <3 x i16> @make_triple(i32 %x) noinline {
  %h = trunc i32 %x to i16
  %y = insertelement <3 x i16> <i16 1, i16 2, i16 3>, i16 %h, i32 0
  ret <3 x i16> %y
}

define internal void @sink_triple(<3 x i16> %x) noinline {
  store volatile <3 x i16> %x, ptr addrspace(1) @result
  ret void
}

define internal { i32, i32 } @make_pair(i32 %x) noinline {
  %y = insertvalue { i32, i32 } { i32 1, i32 2 }, i32 %x, 0
  ret { i32, i32 } %y
}

define internal void @sink_pair({ i32, i32 } %x) noinline {
  store volatile { i32, i32 } %x, ptr addrspace(1) @result
  ret void
}

define amdgpu_kernel void @kernel(i32 %u) {
  %byte = call i8 @make_byte(i32 %u)
  call void @sink_byte(i8 %byte)
  %wide = call i128 @make_wide(i32 %u)
  call void @sink_wide(i128 %wide)
  %triple = call <3 x i16> @make_triple(i32 %u)
  call void @sink_triple(<3 x i16> %triple)
  %pair = call { i32, i32 } @make_pair(i32 %u)
  call void @sink_pair({ i32, i32 } %pair)
  ret void
}
