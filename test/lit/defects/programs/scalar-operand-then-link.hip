// A guard in the other file hides a result that assembly here needs in a scalar register.
// LINK: Inputs/scalar-operand-then-link.other.hip
// WANT: s_brev_b32 s\d+, s\d+
// RUN: %{build-every-way}

#include "prelude.h"

__device__ int find(const int *keys, int n);
extern "C" __global__ void k(const int *keys, int n, int *out) {
  int reversed;
  asm volatile("s_brev_b32 %0, %1" : "=s"(reversed) : "s"(find(keys, n)));
  out[threadIdx.x] = reversed;
}
