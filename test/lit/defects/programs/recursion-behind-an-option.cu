// ptxas must accept a recursion whose only call depends on a field that turns out constant.
// RUN: %{build-every-way}

#include "prelude.h"

template <class T> __device__ T fib(int n) { return n < 2 ? n : fib<T>(n - 1) * fib<T>(n - 2) + threadIdx.x; }
struct Options { int refine; int n; };
__device__ __noinline__ float shade(const Options &o, const float *r) { return o.refine ? fib<float>(o.n) : r[1]; }
extern "C" __global__ void preview(const float *rays, float *out, int n) { out[threadIdx.x] = shade({0, n}, rays); }
