// A link inlines `ramp` into a function whose parameter is uniform. Its select must stay right.
// CHIPS: gfx942 gfx1100
// LINK: Inputs/scalar-parameter-then-link.other.hip
// RUN: %{build-every-way}

#include "prelude.h"

__device__ float ramp(int falling, int n, int at);
static __device__ __noinline__ float shade(int falling, int n, int at) { return 2 * ramp(falling, n, at); }
extern "C" __global__ void k(int falling, const int *n, float *out) { out[threadIdx.x] = shade(falling, n[threadIdx.x], threadIdx.x & 7); }
