// The score leaves the loop in a struct, which only the link turns into a value.
// LINK: Inputs/search-through-struct-then-link.other.hip
// WANT: v_readlane_b32 s\d+, v\d+, 3
// NEVER: s_bcnt1
// RUN: %{build-every-way}

#include "prelude.h"

struct Hit { int score; };
__device__ void record(int *total, const Hit &hit);
struct Set { int count; const int *keys; };
__device__ Set *set;
extern "C" __global__ void k(const int *query, int *total) {
  int limit = query[threadIdx.x], i = 0;
  Hit hit{0};
  do {
    if (set->keys[i] < 0) { hit.score = 5; break; }
  } while (++i < limit);
  record(total, hit);
}
