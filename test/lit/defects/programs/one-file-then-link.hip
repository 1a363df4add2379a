// A link of this file alone inlines the clones of `ramp`. Its select must stay right.
// RUN: %{build-every-way}

#include "prelude.h"

static __device__ float ramp(const float *w, int falling, int n, int at) {
  float up[32], down[32], c = 0;
#pragma unroll
  for (int j = 0; j < 600; ++j) c = c * w[j & 63] + j;
  for (int i = 0; i < n; ++i) { up[i] = i * c; down[i] = -i; }
  const float *use = falling ? down : up;
  return use[at];
}
static __device__ __noinline__ float shade(const float *w, int falling, int n, int at) { return 2 * ramp(w, falling, n, at); }
extern "C" __global__ void k(int falling, const int *n, float *out) {
  __shared__ float tile[64];
  tile[threadIdx.x] = shade(out, falling, n[threadIdx.x], threadIdx.x & 7);
  __syncthreads();
  out[threadIdx.x] = ramp(tile, n[1], n[threadIdx.x], threadIdx.x & 7);
}
