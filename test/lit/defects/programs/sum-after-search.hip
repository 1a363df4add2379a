// Each lane searches up to its own limit, so `score` differs by lane. The atomic must not add
// one lane's value times the number of lanes.
// CHIPS: gfx90a gfx942
// NEVER: s_bcnt1
// RUN: %{build-every-way}

#include "prelude.h"

struct Set { int count; const int *keys; };
__device__ Set *set;
extern "C" __global__ void k(const int *query, int *total) {
  int limit = query[threadIdx.x], score = 0, i = 0;
  do {
    if (set->keys[i] < 0) { score = 5; break; }
  } while (++i < limit);
  atomicAdd(total, score);
}
