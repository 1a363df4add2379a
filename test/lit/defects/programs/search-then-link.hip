// The score differs by lane. The atomic and the read of one lane's score must stay as they are,
// also where a link brings them to the loop.
// CHIPS: gfx90a gfx942
// LINK: Inputs/search-then-link.other.hip
// WANT: v_readlane_b32 s\d+, v\d+, 3
// NEVER: s_bcnt1
// RUN: %{build-every-way}

#include "prelude.h"

__device__ void report(int score, int *total);
struct Set { int count; const int *keys; };
__device__ Set *set;
extern "C" __global__ void k(const int *query, int *total) {
  int limit = query[threadIdx.x], score = 0, i = 0;
  do {
    if (set->keys[i] < 0) { score = 5; break; }
  } while (++i < limit);
  report(score, total);
}
