// A link may replace `t` by the global memory that it is copied from. Whatever is then read from
// scratch must have been written there.
// LINK: Inputs/private-copy-then-link.other.hip
// NEVER: \A(?![\s\S]*scratch_store_dwordx4)[\s\S]*scratch_load_dword v
// RUN: %{build-every-way}

#include "prelude.h"

struct Tile { float w[32]; };
__device__ void fetch(Tile *to, const Tile *from);
__device__ int axis();
struct Rows { const float *row[2]; };
static __device__ __noinline__ float sample(const Rows &r, int i) { return r.row[axis()][i]; }
extern "C" __global__ void blur(const Tile *const *tiles, float *out) {
  Tile t;
  fetch(&t, tiles[threadIdx.x]);
  Rows r{{t.w, t.w + 16}};
  out[threadIdx.x] = sample(r, threadIdx.x & 15);
}
