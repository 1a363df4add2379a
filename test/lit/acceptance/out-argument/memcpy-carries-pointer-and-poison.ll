; RUN: %check-case %s %opt -passes=attune

; A memcpy moves a pointer, a live byte and a poison byte. Returning the bytes as
; integers would lose the pointer's provenance and let poison cover the live byte.
; The copied pointer still reaches 31 and the live byte is 4.
; EXPECT: any

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@target = internal global i32 31

define internal void @callee(ptr %out) noinline {
  %tmp = alloca { ptr, i8, i8 }
  store { ptr, i8, i8 } { ptr @target, i8 4, i8 poison }, ptr %tmp
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %out, ptr align 8 %tmp, i64 16, i1 false)
  ret void
}

define i32 @main() {
  %slot = alloca { ptr, i8, i8 }
  call void @callee(ptr %slot)
  %p = load ptr, ptr %slot
  %byte = getelementptr inbounds i8, ptr %slot, i64 8
  %got1 = load i32, ptr %p
  %ok1 = icmp eq i32 %got1, 31
  %got2 = load i8, ptr %byte
  %ok2 = icmp eq i8 %got2, 4
  %all2 = and i1 %ok1, %ok2
  %status = select i1 %all2, i32 0, i32 1
  ret i32 %status
}
