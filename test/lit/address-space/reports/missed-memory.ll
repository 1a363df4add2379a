; The remark on a loaded pointer names the writer that spoils its memory.

; RUN: %{opt-amdgpu} -passes=attune -pass-remarks-missed=attune -pass-remarks-output=%t.yaml \
; RUN:   -disable-output 2>&1 | FileCheck %s --implicit-check-not=remark:
; RUN: FileCheck %s --check-prefix=YAML < %t.yaml

@exported = external addrspace(3) global ptr

declare void @escape(ptr)

define amdgpu_kernel void @kernel(ptr %slot, i8 %byte) !dbg !3 {
  %escaped.stack = alloca ptr, addrspace(5)
  %escaped = addrspacecast ptr addrspace(5) %escaped.stack to ptr
  %punned.stack = alloca ptr, addrspace(5)
  %punned = addrspacecast ptr addrspace(5) %punned.stack to ptr

  ; CHECK: remark: test.c:2:1: {{.*}} whose address escapes through the call to `escape` at test.c:1:1
  ; YAML: Name: Escapes
  call void @escape(ptr %escaped), !dbg !DILocation(line: 1, column: 1, scope: !3)
  %a = load ptr, ptr %escaped
  store i32 0, ptr %a, !dbg !DILocation(line: 2, column: 1, scope: !3)

  ; CHECK: remark: test.c:4:1: {{.*}} may also hold data from the store at test.c:3:1
  ; YAML: Name: OverwrittenByData
  store i8 %byte, ptr %punned, !dbg !DILocation(line: 3, column: 1, scope: !3)
  %b = load ptr, ptr %punned
  store i32 0, ptr %b, !dbg !DILocation(line: 4, column: 1, scope: !3)

  ; CHECK: remark: test.c:6:1: {{.*}} loaded from global memory by the load at test.c:5:1, and the launch may have written {{.*}} through the call to `escape` at test.c:1:1
  ; YAML: Name: LoadedFromGlobal
  %c = load ptr, ptr %slot, !dbg !DILocation(line: 5, column: 1, scope: !3)
  store i32 0, ptr %c, !dbg !DILocation(line: 6, column: 1, scope: !3)

  ; CHECK: remark: test.c:7:1: {{.*}} memory that others may write, reached through `exported`
  ; YAML: Name: LoadedFromUntracked
  %d = load ptr, ptr addrspace(3) @exported
  store i32 0, ptr %d, !dbg !DILocation(line: 7, column: 1, scope: !3)
  ret void
}

; CHECK: remark: {{.*}} `escaped.stack` (8 bytes) stays on the stack

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "test.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(file: !1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !0)
