; `trace` shows each change of a state and its cause, and `graph` the dependencies.

; DEFINE: %{watch} = %opt %{amdgpu} %s -disable-output -passes
; RUN: %{watch}='attune<trace>' 2>&1 | FileCheck %s --check-prefix=ALL
; RUN: %{watch}='attune<trace=set>' 2>&1 | FileCheck %s --implicit-check-not='in @kernel:'
; RUN: %{watch}='attune<graph=set>' 2>&1 | FileCheck %s --check-prefix=GRAPH
; RUN: attune-opt %s -mtriple=amdgcn-amd-amdhsa --options='trace=set' -o %t.bc 2>&1 | FileCheck %s
; RUN: not %{watch}='attune<graph>' 2>&1 | FileCheck %s --check-prefix=NAMELESS

; ALL: AAPointerSpaces {{.*}}@tile{{.*}}: {shared}
; ALL: in @kernel:

; CHECK: A solver run starts.
; CHECK: AAPointerSpaces %p in @set: {}
; CHECK: AAPointerSpaces %p in @set: {} -> {global, shared, null}, because of AAPointerSpaces {{.*}} and AAPointerSpaces
; CHECK: A solver run starts.
; CHECK: AAPointerSpaces %p in @set#1: {} -> {{{.*}}}, because of
; CHECK: AAParameterUsage %p in @set: 0 bytes in, 4 out

; GRAPH: digraph "set" {
; GRAPH: [[READER:[0-9]+]] [label="AAPointerSpaces %p in @set\n\{{{.*}}"];
; GRAPH: [[INPUT:[0-9]+]] [label="AAPointerSpaces {{.*}}", style=dashed];
; GRAPH: [[INPUT]] -> [[READER]];
; GRAPH: {{^}}}

; NAMELESS: 'graph' needs a function

; Each phase shows in a time trace.
; RUN: %{watch}=attune -time-trace -time-trace-granularity=0 -time-trace-file=%t.json
; RUN: FileCheck %s --check-prefix=TIME --input-file=%t.json
; TIME-DAG: "Attune: scan"
; TIME-DAG: "Attune: solve","args":{"detail":"address-space"}
; TIME-DAG: "Attune: plan clones"
; TIME-DAG: "Attune: rewrite","args":{"detail":"out-args"}
; TIME-DAG: "Attune: guard"

@tile = internal addrspace(3) global i32 poison, align 4

define internal void @set(ptr %p) {
  store i32 1, ptr %p
  ret void
}

define amdgpu_kernel void @kernel(ptr %out) {
  call void @set(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
  call void @set(ptr %out)
  ret void
}
