// -fpass-plugin reaches OpenCL, whose generic pointers start from typed ones.

// DEFINE: %{compile} = %clang -cl-std=CL2.0 --target=amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib -S -o -
// RUN: %{compile} -O2 %s | FileCheck %s --implicit-check-not=flat_store
// RUN: %{compile} -O2 -Rpass=attune %s 2>&1 >%t.s | FileCheck %s --check-prefix=REMARK

// CHECK-DAG: ds_write_b32
// CHECK-DAG: global_store_dword
static __attribute__((noinline)) void put(int *p, int value) {
  // REMARK-DAG: clang-opencl.cl:[[#@LINE+2]]:{{.*}} this access is to shared memory
  // REMARK-DAG: clang-opencl.cl:[[#@LINE+1]]:{{.*}} this access is to global memory
  *p = value;
}

kernel void run(global int *out, local int *tile, int value) {
  put(tile, value);
  put(out, value);
}
