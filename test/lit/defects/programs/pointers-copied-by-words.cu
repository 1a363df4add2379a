// In each kernel, words carry a pointer past the rules of TBAA. The last load may be from global
// or from shared memory, and so must stay generic.
// NEVER: cvta\.to\.shared
// WANT: (?s)(\bld\.b32.*){4}
// RUN: %{build-every-way}

#include "prelude.h"

struct Params { float *in; int n; int pad[13]; };

extern "C" __global__ void as_floats(const Params *g, float *out, int own) {
  __shared__ Params sp[2];
  __shared__ float tile[256];
  tile[threadIdx.x] = threadIdx.x;
  if (threadIdx.x < sizeof(Params) / 4) ((float *)&sp[0])[threadIdx.x] = ((const float *)g)[threadIdx.x];
  if (threadIdx.x == 0) sp[1].in = tile;
  __syncthreads();
  out[threadIdx.x] = sp[own].in[threadIdx.x];
}

extern "C" __global__ void padded(const Params *g, float *out, int words, int staged) {
  __shared__ Params sp;
  __shared__ float tile[256];
  tile[threadIdx.x] = threadIdx.x;
  if (threadIdx.x < sizeof(Params) / 4) ((int *)&sp)[threadIdx.x] = threadIdx.x < words ? ((const int *)g)[threadIdx.x] : 0;
  __syncthreads();
  if (staged && threadIdx.x == 0) sp.in = tile;
  __syncthreads();
  out[threadIdx.x] = sp.in[threadIdx.x];
}

struct Cursor { float *at; };
struct Job { Cursor *cursor; int pad[14]; };

extern "C" __global__ void written_through_copy(float *in, float *out) {
  __shared__ Job a, b;
  __shared__ Cursor c;
  __shared__ float tile[256];
  tile[threadIdx.x] = threadIdx.x;
  if (threadIdx.x == 0) { c.at = tile; a.cursor = &c; }
  __syncthreads();
  if (threadIdx.x < sizeof(Job) / 4) ((int *)&b)[threadIdx.x] = ((const int *)&a)[threadIdx.x];
  __syncthreads();
  if (threadIdx.x == 0) b.cursor->at = in;
  __syncthreads();
  out[threadIdx.x] = c.at[threadIdx.x];
}

// `h` may be `g`.
extern "C" __global__ void into_global(Params *g, const Params *h, float *out) {
  __shared__ Params sp;
  __shared__ float tile[256];
  tile[threadIdx.x] = threadIdx.x;
  if (threadIdx.x == 0) sp.in = tile;
  __syncthreads();
  if (threadIdx.x < sizeof(Params) / 4) ((int *)g)[threadIdx.x] = ((const int *)&sp)[threadIdx.x];
  __syncthreads();
  out[threadIdx.x] = h->in[threadIdx.x];
}
