; Each copy of a function has its own subprogram, which tells a debugger not to
; call it. Calls and accesses keep their lines. A variable follows its pointer
; only to a space with the same bits.

; RUN: %{check-amdgpu}
; RUN: %{check-nvptx}

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

; CHECK: @callee(ptr addrspace(3) %p) {{.*}}!dbg [[FIRST:![0-9]+]]
; CHECK-NEXT: #dbg_value(ptr poison,
; CHECK-NEXT: store i32 0, ptr addrspace(3) %p, align 4, !dbg [[STORE:![0-9]+]]
define internal void @callee(ptr %p) !dbg !3 {
    #dbg_value(ptr %p, !4, !DIExpression(), !DILocation(line: 1, scope: !3))
  store i32 0, ptr %p, !dbg !DILocation(line: 2, scope: !3)
  ret void
}

define void @caller() !dbg !5 {
  ; CHECK: call void @callee.attune(ptr addrspace(1) @buffer), !dbg [[CALL:![0-9]+]]
  call void @callee(ptr addrspacecast (ptr addrspace(1) @buffer to ptr)), !dbg !DILocation(line: 6, scope: !5)
  call void @callee(ptr addrspacecast (ptr addrspace(3) @tile to ptr)), !dbg !DILocation(line: 7, scope: !5)
  ret void
}

; CHECK: define {{.*}} @callee.attune(ptr addrspace(1) %p) {{.*}}!dbg [[SECOND:![0-9]+]]
; CHECK-NEXT: #dbg_value(ptr addrspace(1) %p,

; CHECK: [[FIRST]] = distinct !DISubprogram(name: "callee", {{.*}} type: [[TYPE:![0-9]+]]
; CHECK: [[TYPE]] = !DISubroutineType(cc: DW_CC_nocall,
; CHECK: [[STORE]] = !DILocation(line: 2, scope: [[FIRST]])
; CHECK: !DISubroutineType(types:
; CHECK: [[CALL]] = !DILocation(line: 6,
; CHECK: [[SECOND]] = distinct !DISubprogram(name: "callee", {{.*}} type: [[TYPE]]

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "test.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "callee", file: !1, line: 1, type: !6, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocalVariable(name: "p", arg: 1, scope: !3, type: !7)
!5 = distinct !DISubprogram(name: "caller", file: !1, line: 5, type: !6, spFlags: DISPFlagDefinition, unit: !0)
!6 = !DISubroutineType(types: !{null})
!7 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
