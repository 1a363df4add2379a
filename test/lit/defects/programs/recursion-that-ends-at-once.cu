// ptxas must accept a recursion that is only entered with a constant that ends it.
// RUN: %{build-every-way}

#include "prelude.h"

__device__ __noinline__ float trace(const float *ray, int bounces) {
  if (bounces == 0) return ray[threadIdx.x & 3];
  float next[4];
  for (int i = 0; i < 4; ++i) next[i] = ray[i] * 0.5f;
  return trace(next, bounces - 1) + ray[0];
}
extern "C" __global__ void preview(const float *rays, float *out) { out[threadIdx.x] = trace(rays + 4 * threadIdx.x, 0); }
