// -fpass-plugin reaches CUDA and HIP device code. Only HIP without -fgpu-rdc
// makes the helper internal, so the others need private copies of it.

// DEFINE: %{compile} = %clang -O2 --cuda-device-only -nogpuinc -nogpulib -S -o - \
// DEFINE:   -include %{root}/examples/gpu.h
// RUN: %{compile} -x hip --offload-arch=gfx90a %s | FileCheck %s --check-prefix=HIP --implicit-check-not=flat_store
// RUN: %{compile} -x hip --offload-arch=gfx90a -fgpu-rdc -emit-llvm %s | FileCheck %s --check-prefix=IR
// RUN: %{compile} -x cuda --offload-arch=sm_90 --cuda-path=%S/no-toolkit --cuda-feature=+ptx80 %s \
// RUN:   | FileCheck %s --check-prefix=CUDA

// Options need the plugin to be loaded before clang reads them.
// RUN: %{compile} -x hip --offload-arch=gfx90a -fplugin=%plugin -mllvm -attune-options=no-clone %s \
// RUN:   | FileCheck %s --check-prefix=OFF
// OFF: flat_store_dword

// HIP-DAG: ds_write_b32
// HIP-DAG: global_store_dword

// IR: define {{.*}} @put(ptr {{(nofree )?}}noundef
// IR-DAG: define internal {{.*}} @put.attune{{.*}}(ptr addrspace(1)
// IR-DAG: define internal {{.*}} @put.attune{{.*}}(ptr addrspace(3)

// CUDA: .visible .func put(
// CUDA-DAG: st.shared.b32
// CUDA-DAG: st.global.b32
extern "C" __device__ __attribute__((noinline)) void put(int *p, int value) {
  p[threadIdx.x] = value;
}

extern "C" __global__ void kernel(int *out, int value) {
  __shared__ int tile[64];
  put(tile, value);
  __syncthreads();
  put(out, tile[0]);
}
