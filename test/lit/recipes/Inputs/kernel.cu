__device__ void put(int *p, int value);

__global__ void kernel(int *out, int value) {
  __shared__ int tile[64];
  put(tile, value);
  __syncthreads();
  put(out, tile[0]);
}

#ifndef NO_TOOLKIT
void launch(int *out, int value) { kernel<<<1, 64>>>(out, value); }
#endif
