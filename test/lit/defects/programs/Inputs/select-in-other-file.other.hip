#include "prelude.h"

struct Buffers { float *front, *back; };
__device__ float pick(const Buffers &b, int falling, int at) {
  float *f = b.front, *g = b.back;
  return (falling ? g : f)[at] + f[0] + g[1];
}
