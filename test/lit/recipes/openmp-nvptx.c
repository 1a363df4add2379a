// For NVIDIA, OpenMP device code becomes PTX file by file, so the compiler's
// flag alone places its accesses.

// DEFINE: %{compile} = clang -O3 -fopenmp --offload-arch=sm_90 -nogpulib -nogpuinc \
// DEFINE:   --cuda-feature=+ptx80 --offload-device-only -S %s -o -
// RUN: %{compile} | FileCheck %s --check-prefix=GENERIC
// RUN: %{compile} -fpass-plugin=%plugin | FileCheck %s --implicit-check-not=st.b16

// GENERIC: st.b16
// CHECK: st.global.b16
void fill(short *out, int n) {
#pragma omp target teams distribute parallel for is_device_ptr(out)
  for (int i = 0; i < n; ++i)
    out[i] = i;
}
