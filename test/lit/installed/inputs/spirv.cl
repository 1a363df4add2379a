// Attune has no rules for SPIR-V's spaces. It says so, and the binary is the same.

// RUN: %{enter}
// DEFINE: %{compile} = clang -O2 -cl-std=CL2.0 --target=spirv64 -c %s
// RUN: %{compile} -o stock.spv
// RUN: %{compile} -o attune.spv -fpass-plugin=%plugin
// RUN: cmp stock.spv attune.spv
// RUN: %{compile} -o remark.spv -fpass-plugin=%plugin -Rpass-missed=attune 2>&1 | FileCheck %s
// CHECK: remark: address spaces are inferred for AMDGPU and NVPTX compute code only, and this module is for 'spirv64

static __attribute__((noinline)) void put(int *p, int value) { *p = value; }

kernel void run(global int *out, local int *tile, int value) {
  put(tile, value);
  put(out, value);
}
