// In generic mode the workers enter through a wrapper, which fetches the
// captures from the runtime. Those refer to variables that the team shares.

// DEFINE: %{compile} = %clang -O2 -fopenmp --offload-device-only -nogpulib -nogpuinc -S -emit-llvm
// RUN: %{compile} --offload-arch=gfx90a %s -o %t.ll
// RUN: FileCheck %s < %t.ll
// RUN: cat %t.ll | %{llc-amdgpu} -o %t.s
// RUN: %{compile} --offload-arch=sm_90 --cuda-path=%S/no-toolkit --cuda-feature=+ptx80 %s -o - \
// RUN:   | FileCheck %s

// Without OpenMPOpt they stay in memory from __kmpc_alloc_shared.
// RUN: %{compile} --offload-arch=gfx90a -mllvm -openmp-opt-disable %s -o - | FileCheck %s

#pragma omp declare target
void prepare(void);
void redirect(float **);
#pragma omp end declare target

// CHECK: define internal void @{{.*}}_omp_outlined(
// CHECK: load float, ptr addrspace(1)
// CHECK: store float %{{[0-9]+}}, ptr %
// CHECK: define internal void @{{.*}}_omp_outlined_wrapper(
// CHECK: load float, ptr addrspace(1)
// CHECK: store float %{{[0-9]+}}, ptr %
void scale(float *out, const float *in, int n) {
#pragma omp target is_device_ptr(out, in)
  {
    prepare();
    // After this, `out` may point anywhere.
    redirect(&out);
#pragma omp parallel for
    for (int i = 0; i < n; ++i)
      out[i] = 2 * in[i];
  }
}
