; On NVPTX, a byval parameter whose address is needed, and that a later block
; passes on, is read as generic. A small one is copied to the frame, whose space
; the back end sees. A large one is not worth it.

; RUN: llc %{nvptx} < %s | FileCheck %s --check-prefix=STOCK
; RUN: %{opt-nvptx} -passes=attune | llc %{nvptx} | FileCheck %s

declare void @takes_small(ptr byval(i64) align 8)
declare void @takes_large(ptr byval([8 x i64]) align 8)

; STOCK-LABEL: func_retval0) small(
; STOCK: ld.b64
; STOCK: func_retval0) large(

; CHECK-LABEL: func_retval0) small(
; CHECK-NOT: ld.b64
define i8 @small(ptr byval(i64) align 8 %p, i32 %i, i1 %c) noinline {
  %byte = getelementptr inbounds i8, ptr %p, i32 %i
  %v = load i8, ptr %byte
  br i1 %c, label %call, label %done
call:
  call void @takes_small(ptr byval(i64) align 8 %p)
  br label %done
done:
  ret i8 %v
}

; CHECK-LABEL: func_retval0) large(
; CHECK-NOT: __local_depot
define i8 @large(ptr byval([8 x i64]) align 8 %p, i32 %i, i1 %c) noinline {
  %byte = getelementptr inbounds i8, ptr %p, i32 %i
  %v = load i8, ptr %byte
  br i1 %c, label %call, label %done
call:
  call void @takes_large(ptr byval([8 x i64]) align 8 %p)
  br label %done
done:
  ret i8 %v
}
