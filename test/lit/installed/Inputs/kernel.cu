// Stock LLVM leaves the store in `put` generic.
#include "gpu.h"

static __device__ __attribute__((noinline)) void put(int *p, int value) {
  p[threadIdx.x] = value;
}

extern "C" __global__ void kernel(int *out, int value) {
  __shared__ int tile[64];
  put(tile, value);
  __syncthreads();
  put(out, tile[0]);
}

#ifdef UNKNOWN_POINTER
extern "C" __device__ int get(int *anywhere) { return *anywhere; }
#endif
