; RUN: %check-case %s %opt -passes=attune

; A debug record names the parameter that is removed.
; The subprogram ends up on one function only and the new call has a location.
; EXPECT: converted

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define internal void @callee(ptr %out) noinline !dbg !3 {
  #dbg_value(ptr %out, !5, !DIExpression(), !7)
  store i32 4, ptr %out, !dbg !7
  ret void, !dbg !7
}

define i32 @main() !dbg !4 {
  %slot = alloca i32
  call void @callee(ptr %slot), !dbg !8
  %got1 = load i32, ptr %slot
  %ok1 = icmp eq i32 %got1, 4
  %status = select i1 %ok1, i32 0, i32 1
  ret i32 %status
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "case.c", directory: ".")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "callee", file: !1, line: 1, type: !9, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!4 = distinct !DISubprogram(name: "main", file: !1, line: 5, type: !9, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DILocalVariable(name: "out", arg: 1, scope: !3, file: !1, line: 1, type: !6)
!6 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!7 = !DILocation(line: 2, scope: !3)
!8 = !DILocation(line: 6, scope: !4)
!9 = !DISubroutineType(types: !{null})
