// Clang puts a plain `static const` table in the constant space. A kernel that reads through
// its address, which another left in a buffer, must use a generic load.
// WANT: ld\.b32
// RUN: %{build-every-way}

#include "prelude.h"

struct Material { const float *curve; };
extern "C" __global__ void setup(Material *m, int kind) {
  static const float soft[4] = {1, 2, 3, 4}, hard[4] = {5, 6, 7, 8};
  m[threadIdx.x].curve = kind ? soft : hard;
}
extern "C" __global__ void render(const Material *m, float *out) {
  out[threadIdx.x] = m[threadIdx.x].curve[threadIdx.x & 3];
}
