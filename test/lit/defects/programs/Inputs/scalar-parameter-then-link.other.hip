#include "prelude.h"

__device__ float ramp(int falling, int n, int at) {
  float up[32], down[32];
  for (int i = 0; i < n; ++i) { up[i] = i; down[i] = -i; }
  const float *use = falling ? down : up;
  return use[at];
}
