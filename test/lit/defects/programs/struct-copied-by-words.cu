// Lanes copy a struct to shared memory as `int`s. That breaks C++'s aliasing rule, but it is an
// idiom. `sp.in` is not a shared pointer.
// NEVER: cvta\.to\.shared
// RUN: %{build-every-way}

#include "prelude.h"

struct Params { float *in; int n; int pad[13]; };
static __device__ __noinline__ float sum(const float *p, int n) { float s = 0; for (int i = 0; i < n; ++i) s += p[i]; return s; }
extern "C" __global__ void k(const Params *g, float *out) {
  __shared__ Params sp;
  __shared__ float tile[256];
  if (threadIdx.x < sizeof(Params) / 4) ((int *)&sp)[threadIdx.x] = ((const int *)g)[threadIdx.x];
  __syncthreads();
  tile[threadIdx.x] = sum(sp.in, sp.n);
  __syncthreads();
  out[threadIdx.x] = sum(tile, threadIdx.x);
}
