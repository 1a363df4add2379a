// In SPMD mode the runtime hands a parallel region its captures as parameters.
// They get their spaces back, and the function keeps the runtime's signature.

// DEFINE: %{compile} = %clang -O2 -fopenmp --offload-device-only -nogpulib -nogpuinc -S -emit-llvm
// RUN: %{compile} --offload-arch=gfx90a %s -o %t.ll
// RUN: FileCheck %s --implicit-check-not='float, ptr %' < %t.ll
// RUN: cat %t.ll | %{llc-amdgpu} -o %t.s
// RUN: %{compile} --offload-arch=sm_90 --cuda-path=%S/no-toolkit --cuda-feature=+ptx80 %s -o %t.ll
// RUN: FileCheck %s --implicit-check-not='float, ptr %' < %t.ll

// CHECK: call void @__kmpc_parallel_{{51|60}}({{.*}}, ptr nonnull @[[REGION:[^,]*]], ptr null,
// CHECK: define internal void @[[REGION]](
// CHECK-NOT: addrspace
// CHECK-SAME: {{$}}
// CHECK: load float, ptr addrspace(1)
// CHECK: store float %{{[0-9]+}}, ptr addrspace(1)
void scale(float *out, const float *in, int n) {
#pragma omp target teams distribute parallel for is_device_ptr(out, in)
  for (int i = 0; i < n; ++i)
    out[i] = 2 * in[i];
}
