// ptxas must accept a recursion that a constant from further up ends in one kernel alone.
// RUN: %{build-every-way}

#include "prelude.h"

__device__ __noinline__ float trace(const float *ray, int bounces) {
  if (bounces == 0) return ray[1];
  float next[4];
  for (int i = 0; i < 4; ++i) next[i] = ray[i] * 0.5f;
  return trace(next, bounces - 1) + ray[0];
}
extern "C" __global__ void preview(const float *rays, float *out) { out[threadIdx.x] = trace(rays, 0); }
extern "C" __global__ void render(const float *rays, float *out, int bounces) {
  float ray[4] = {rays[0], rays[1], rays[2], rays[3]};
  out[threadIdx.x] = trace(ray, bounces);
}
