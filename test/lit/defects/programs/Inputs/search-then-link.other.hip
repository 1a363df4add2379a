#include "prelude.h"

__device__ void report(int score, int *total) {
  atomicAdd(total, score);
  total[1] = __builtin_amdgcn_readlane(score, 3);
}
