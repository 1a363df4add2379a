; An access through a pointer of unknown space gets one remark, at its own line,
; that names where the pointer comes from.

; RUN: %{opt-amdgpu} -passes=attune -pass-remarks-missed=attune -pass-remarks-output=%t.yaml \
; RUN:   -disable-output 2>&1 | FileCheck %s --implicit-check-not=remark:
; RUN: FileCheck %s --check-prefix=YAML < %t.yaml

@tile = internal addrspace(3) global [64 x i32] poison
@buffer = addrspace(1) global [64 x i32] zeroinitializer

declare ptr @declared()

define weak ptr @replaceable() {
  ret ptr addrspacecast (ptr addrspace(1) @buffer to ptr)
}

define void @f(i64 %bits, ptr %p, ptr addrspace(7) %fat, i1 %c) !dbg !3 {
  ; CHECK: remark: test.c:1:1: this access stays generic: parameter 2 of `f` comes from an unknown caller
  ; YAML:      Name: UnknownCaller
  ; YAML-NEXT: DebugLoc: { File: test.c, Line: 1, Column: 1 }
  ; YAML:      Advice: {{.*}}make the function static
  %element = getelementptr inbounds i32, ptr %p, i32 1
  store i32 0, ptr %element, !dbg !DILocation(line: 1, column: 1, scope: !3)

  ; CHECK: remark: test.c:3:1: {{.*}} on the call to `declared` at test.c:2:1, whose body is unknown
  ; YAML: Name: UnknownCallee
  %declared = call ptr @declared(), !dbg !DILocation(line: 2, column: 1, scope: !3)
  store i32 0, ptr %declared, !dbg !DILocation(line: 3, column: 1, scope: !3)

  ; CHECK: remark: test.c:5:1: {{.*}} on the call to `replaceable` at test.c:4:1, which the linker may replace
  ; YAML: Name: ReplaceableCallee
  %replaceable = call ptr @replaceable(), !dbg !DILocation(line: 4, column: 1, scope: !3)
  store i32 0, ptr %replaceable, !dbg !DILocation(line: 5, column: 1, scope: !3)

  ; CHECK: remark: test.c:7:1: {{.*}} made from an integer by the inttoptr at test.c:6:1
  ; YAML: Name: FromInteger
  %made = inttoptr i64 %bits to ptr, !dbg !DILocation(line: 6, column: 1, scope: !3)
  store i32 0, ptr %made, !dbg !DILocation(line: 7, column: 1, scope: !3)

  ; CHECK: remark: test.c:8:1: {{.*}} parameter 3 of `f` is in a space that Attune does not infer
  ; YAML: Name: OtherSpace
  %cast = addrspacecast ptr addrspace(7) %fat to ptr
  store i32 0, ptr %cast, !dbg !DILocation(line: 8, column: 1, scope: !3)

  ; CHECK: remark: test.c:10:1: {{.*}} from the va_arg at test.c:9:1, which Attune does not follow
  ; YAML: Name: UnknownOperation
  %argument = va_arg ptr %p, ptr, !dbg !DILocation(line: 9, column: 1, scope: !3)
  store i32 0, ptr %argument, !dbg !DILocation(line: 10, column: 1, scope: !3)

  ; CHECK: remark: test.c:11:1: {{.*}} may be global (from `buffer`) or shared (from `tile`)
  ; YAML: Name: MixedSpaces
  %either = select i1 %c, ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr addrspacecast (ptr addrspace(1) @buffer to ptr)
  store i32 0, ptr %either, !dbg !DILocation(line: 11, column: 1, scope: !3)

  ; CHECK: remark: test.c:12:1: {{.*}} always null or undefined
  ; YAML: Name: PointsNowhere
  store i32 0, ptr null, !dbg !DILocation(line: 12, column: 1, scope: !3)

  store i32 0, ptr addrspacecast (ptr addrspace(3) @tile to ptr), !dbg !DILocation(line: 13, column: 1, scope: !3)
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "test.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(file: !1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !0)
