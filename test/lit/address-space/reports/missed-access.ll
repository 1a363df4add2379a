; An access whose space is known, but that cannot be made there, says why.

; RUN: %{opt-nvptx} -passes='attune<no-out-args;no-alignment;no-host-pointers-global>' -pass-remarks-missed=attune \
; RUN:   -pass-remarks-output=%t.yaml -disable-output 2>&1 | FileCheck %s --implicit-check-not=remark:
; RUN: FileCheck %s --check-prefix=YAML < %t.yaml

@tile = internal addrspace(3) global [64 x i32] poison
@table = addrspace(4) constant [64 x i32] zeroinitializer

define ptx_kernel void @kernel(ptr byval(ptr) %box, { ptr } %view) !dbg !3 {
  %local = alloca i32

  ; CHECK: remark: test.c:1:1: {{.*}} it is volatile
  ; YAML: Name: Volatile
  store volatile i32 0, ptr %local, !dbg !DILocation(line: 1, column: 1, scope: !3)

  ; CHECK: remark: test.c:2:1: {{.*}} the target cannot make it in the pointer's space
  ; YAML: Name: IllegalInSpace
  store i32 0, ptr addrspacecast (ptr addrspace(4) @table to ptr), !dbg !DILocation(line: 2, column: 1, scope: !3)

  ; CHECK: remark: test.c:3:1: {{.*}} its intrinsic has no known form for the pointer's space
  ; YAML: Name: UnsafeForIntrinsic
  call void @llvm.prefetch.p0(ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 0, i32 3, i32 1), !dbg !DILocation(line: 3, column: 1, scope: !3)

  ; CHECK: remark: test.c:4:1: {{.*}} parameter 1 of `kernel` is in the kernel's parameter space
  ; YAML: Name: KernelParameterSpace
  load i32, ptr %box, !dbg !DILocation(line: 4, column: 1, scope: !3)

  ; CHECK: remark: test.c:5:1: {{.*}} the other operand of its memmove is generic
  ; CHECK: remark: test.c:5:1: {{.*}} parameter 2 of `kernel` gives a pointer from the host
  ; YAML: Name: MoveBetweenSpaces
  ; YAML: Name: HostPointer
  %hosts = extractvalue { ptr } %view, 0
  call void @llvm.memmove.p0.p0.i64(ptr addrspacecast (ptr addrspace(3) @tile to ptr), ptr %hosts, i64 8, i1 false), !dbg !DILocation(line: 5, column: 1, scope: !3)
  ret void
}

define void @unoptimized() noinline optnone !dbg !4 {
  ; CHECK: remark: test.c:6:1: {{.*}} its function must not be optimized
  ; YAML: Name: NotOptimized
  store i32 0, ptr addrspacecast (ptr addrspace(3) @tile to ptr), !dbg !DILocation(line: 6, column: 1, scope: !4)
  ret void
}

; CHECK: remark: {{.*}} `local` (4 bytes) stays on the stack

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "test.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(file: !1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !0)
!4 = distinct !DISubprogram(file: !1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !0)
