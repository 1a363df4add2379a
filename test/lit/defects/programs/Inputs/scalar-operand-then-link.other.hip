#include "prelude.h"

__device__ int find(const int *keys, int n) {
  for (int i = 0; i < n; ++i)
    if (keys[i] < 0) return i;
  return -1;
}
