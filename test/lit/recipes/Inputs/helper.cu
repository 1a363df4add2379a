// Stock LLVM leaves this store generic.
__device__ __attribute__((noinline)) void put(int *p, int value) { p[threadIdx.x] = value; }
