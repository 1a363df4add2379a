; RUN: %check-case %s %opt -passes=attune

; The callee has AVX and the caller does not, so they disagree on which registers
; return a 256-bit vector. The last lane is 8. Needs a host with AVX.
; EXPECT: any

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@seed = global i32 8

define internal void @callee(ptr %out, i32 %x) noinline "target-cpu"="x86-64" "target-features"="+avx" {
  %v = insertelement <8 x i32> splat (i32 1), i32 %x, i64 7
  store <8 x i32> %v, ptr %out, align 32
  ret void
}

define i32 @main() "target-cpu"="x86-64" "target-features"="-avx" {
  %slot = alloca <8 x i32>, align 32
  %x = load volatile i32, ptr @seed
  call void @callee(ptr %slot, i32 %x)
  %last = getelementptr inbounds i32, ptr %slot, i64 7
  %got1 = load i32, ptr %last
  %ok1 = icmp eq i32 %got1, 8
  %status = select i1 %ok1, i32 0, i32 1
  ret i32 %status
}
