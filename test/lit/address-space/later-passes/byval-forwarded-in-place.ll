; NVPTX forwards a byval parameter in place if it is only read at fixed offsets
; and passed on. A copy in the frame would make that worse.

; RUN: %{opt-nvptx} -passes=attune | llc %{nvptx} \
; RUN:   | FileCheck %s --implicit-check-not=__local_depot --implicit-check-not=.local

declare void @takes(ptr byval(i64) align 8)

; CHECK: ld.param.b64 %{{.*}}, [passes_on_param_0]
define void @passes_on(ptr byval(i64) align 8 %p, i1 %c) noinline {
  br i1 %c, label %call, label %done
call:
  call void @takes(ptr byval(i64) align 8 %p)
  br label %done
done:
  ret void
}

; CHECK: ld.param.b32 %{{.*}}, [also_reads_param_0+4]
define i32 @also_reads(ptr byval(i64) align 8 %p, i1 %c) noinline {
  %high = getelementptr inbounds i8, ptr %p, i64 4
  %v = load i32, ptr %high
  br i1 %c, label %call, label %done
call:
  call void @takes(ptr byval(i64) align 8 %p)
  br label %done
done:
  ret i32 %v
}
