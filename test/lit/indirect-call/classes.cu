// Virtual calls on local objects and calls through a constant table become direct, as clang
// emits them for either target. No function keeps its generic form.

// DEFINE: %{compile} = %clang -O3 --offload-device-only -nogpuinc -nogpulib -S -o -
// RUN: %{compile} -x hip --offload-arch=gfx942 %s | FileCheck %s --check-prefix=AMDGPU --implicit-check-not=flat_load --implicit-check-not=flat_store
// RUN: %{compile} -x cuda --offload-arch=sm_90 --cuda-path=%S --cuda-feature=+ptx80 %s | FileCheck %s --check-prefix=PTX --implicit-check-not=callprototype --implicit-check-not={{ld\\.b32}}
// AMDGPU: ds_read_b32
// PTX: ld.shared

#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define HELPER __device__ __attribute__((noinline))

struct Filter {
  __device__ virtual float apply(const float *row) = 0;
  float gain;
};
struct Scale : Filter {
  HELPER float apply(const float *row) override { return row[0] * gain++; }
};
struct Blur : Filter {
  HELPER float apply(const float *row) override { return row[1] + row[2]; }
};

static HELPER float run(Filter *filter, const float *row) { return filter->apply(row); }

__global__ void virtual_call(float *out, int i) {
  __attribute__((shared)) float tile[64];
  tile[i] = out[0];
  Scale scale;
  Blur blur;
  scale.gain = out[1];
  out[2] = run(out[3] > 0 ? static_cast<Filter *>(&scale) : &blur, tile);
}

static HELPER void first(const float *in, float *out) { *out = in[0]; }
static HELPER void second(const float *in, float *out) { *out = in[1]; }
static __device__ void (*const steps[])(const float *, float *) = {first, second, first};

__global__ void table_call(float *out, int i) {
  float result;
  steps[i](out, &result);
  out[2] = result;
}
