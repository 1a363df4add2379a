// Converting `s` makes the flag a scalar. The select between two local arrays must stay right.
// CHIPS: gfx90a gfx942 gfx1030 gfx1100 gfx1201
// RUN: %{build-every-way}

#include "prelude.h"

__constant__ int falling;
struct State { int falling, steps; };
static __device__ __noinline__ void advance(State &s, int n) { s.steps += n + s.falling; }
static __device__ __noinline__ float ramp(int n, int at) {
  State s{falling, 0};
  advance(s, n);
  float up[32], down[32];
  for (int i = 0; i < s.steps; ++i) { up[i] = i; down[i] = -i; }
  const float *use = s.falling ? down : up;
  return use[at];
}
extern "C" __global__ void k(const int *n, float *out) { out[threadIdx.x] = ramp(n[threadIdx.x], threadIdx.x & 7); }
