// The guard hides the count, which the program's own assembly needs in a scalar register.
// WANT: s_brev_b32 s\d+, s\d+
// RUN: %{build-every-way}

#include "prelude.h"

extern "C" __global__ void k(const int *__restrict__ keys, int n, int *out) {
  int i = 0;
  for (; i < n; ++i) {
    if (keys[i] & 1) {
      if (threadIdx.x == 0) out[64 + i] = i;
      if (keys[i + n] < 0) break;
    }
  }
  int reversed;
  asm volatile("s_brev_b32 %0, %1" : "=s"(reversed) : "s"(i));
  out[threadIdx.x] = reversed;
}
