; Links are followed to a fixed depth only, so a walk along a list says so.

; RUN: %{opt-amdgpu} -passes=attune -pass-remarks-missed=attune -disable-output 2>&1 | FileCheck %s

define void @f(i1 %c) !dbg !3 {
entry:
  %head.stack = alloca ptr, addrspace(5)
  %head = addrspacecast ptr addrspace(5) %head.stack to ptr
  store ptr %head, ptr %head
  br label %loop
loop:
  %node = phi ptr [ %head, %entry ], [ %next, %loop ]
  ; CHECK: remark: test.c:1:1: {{.*}} too many fields or links to track
  %next = load ptr, ptr %node, !dbg !DILocation(line: 1, column: 1, scope: !3)
  br i1 %c, label %loop, label %exit
exit:
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "test.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(file: !1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !0)
