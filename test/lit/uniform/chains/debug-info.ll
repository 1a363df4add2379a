; New instructions take the root's line. A variable follows the root, or is salvaged from a link.

; RUN: %{check}

; CHECK:      #dbg_value(!DIArgList(i32 %d, i32 %u1), [[T:![0-9]+]]
; CHECK-NEXT: [[G:%.*]] = add i32 %u1, %u2, !dbg [[LINE:![0-9]+]]
; CHECK-NEXT: %r = add i32 %d, [[G]], !dbg [[LINE]]
; CHECK-NEXT: #dbg_value(i32 %r,
; CHECK-DAG:  [[T]] = !DILocalVariable(name: "t"
; CHECK-DAG:  [[LINE]] = !DILocation(line: 3
define i32 @f(i32 %d, i32 inreg %u1, i32 inreg %u2) !dbg !3 {
  %t = add i32 %d, %u1, !dbg !7
    #dbg_value(i32 %t, !5, !DIExpression(), !7)
  %r = add i32 %t, %u2, !dbg !8
    #dbg_value(i32 %r, !6, !DIExpression(), !8)
  ret i32 %r
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !0)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DILocalVariable(name: "t", scope: !3, type: !4)
!6 = !DILocalVariable(name: "r", scope: !3, type: !4)
!7 = !DILocation(line: 2, scope: !3)
!8 = !DILocation(line: 3, scope: !3)
