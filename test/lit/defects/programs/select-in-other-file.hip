// The choice between two local arrays is made in another file, from a struct that holds both.
// CHIPS: gfx90a gfx942
// LINK: Inputs/select-in-other-file.other.hip
// RUN: %{build-every-way}

#include "prelude.h"

__attribute__((constant)) int falling;
struct State { int falling, steps; };
static __device__ __noinline__ void advance(State &s, int n) { s.steps += n + s.falling; }
struct Buffers { float *front, *back; };
__device__ float pick(const Buffers &b, int falling, int at);
static __device__ __noinline__ float ramp(int n, int at) {
  State s{falling, 0};
  advance(s, n);
  float up[32], down[32];
  for (int i = 0; i < s.steps; ++i) { up[i] = i; down[i] = -i; }
  return pick({up, down}, s.falling, at);
}
extern "C" __global__ void k(const int *n, float *out) { out[threadIdx.x] = ramp(n[threadIdx.x], threadIdx.x & 7); }
