; The function keeps its subprogram, the call its location, and the variable its
; value.

; RUN: %{check-nvptx}
; RUN: %{check-x86}

; CHECK: define internal i32 @f() {{.*}}!dbg [[F:![0-9]+]]
define internal void @f(ptr %out) !dbg !3 {
  store i32 1, ptr %out, !dbg !5
  ; CHECK: ret i32 1, !dbg
  ret void, !dbg !5
}

define i32 @caller() !dbg !4 {
  %v = alloca i32
    #dbg_declare(ptr %v, !7, !DIExpression(), !6)
  ; CHECK:      [[R:%.*]] = call i32 @f(), !dbg [[CALL:![0-9]+]]
  ; CHECK-NEXT: #dbg_value(i32 [[R]], [[V:![0-9]+]],
  call void @f(ptr %v), !dbg !6
  %r = load i32, ptr %v
  ret i32 %r
}

; CHECK-DAG: [[F]] = distinct !DISubprogram(name: "f"
; CHECK-DAG: [[CALL]] = !DILocation(line: 7,
; CHECK-DAG: [[V]] = !DILocalVariable(name: "v"
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, type: !9, unit: !0, spFlags: DISPFlagDefinition)
!4 = distinct !DISubprogram(name: "caller", file: !1, type: !9, unit: !0, spFlags: DISPFlagDefinition)
!5 = !DILocation(line: 2, scope: !3)
!6 = !DILocation(line: 7, scope: !4)
!7 = !DILocalVariable(name: "v", scope: !4, type: !8)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!9 = !DISubroutineType(types: !{null})
