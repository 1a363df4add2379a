#include "prelude.h"

struct Hit { int score; };
__device__ void record(int *total, const Hit &hit) {
  __hip_atomic_fetch_add(total, hit.score, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  total[1 + threadIdx.x] = __builtin_amdgcn_readlane(hit.score, 3);
}
