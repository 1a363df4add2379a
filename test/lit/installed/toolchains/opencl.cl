// From OpenCL source to a linked code object.

// RUN: %{enter}
// DEFINE: %{compile} = clang -O2 -cl-std=CL2.0 --target=amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib %s
// RUN: %{compile} -o stock && llvm-objdump -d stock | FileCheck %s --check-prefix=GENERIC
// RUN: %{compile} -o attune -fpass-plugin=%plugin
// RUN: llvm-objdump -d attune | FileCheck %s --implicit-check-not=flat_store
// RUN: %{compile} -o off -fpass-plugin=%plugin %{to-plugin} -attune-options=no-clone
// RUN: llvm-objdump -d off | FileCheck %s --check-prefix=GENERIC

// GENERIC: flat_store_dword
// CHECK-DAG: ds_write_b32
// CHECK-DAG: global_store_dword
static __attribute__((noinline)) void put(int *p, int value) { *p = value; }

kernel void run(global int *out, local int *tile, int value) {
  put(tile, value);
  put(out, value);
}
