// Kernels that each lean on one transform, to show what it is worth alone.
// They all read In and write one word for each thread to Out.

#include "gpu.h"

// Stands for functions that are too large to inline.
#define OUT_OF_LINE static __device__ __attribute__((noinline))

constexpr unsigned BlockSize = 256;
constexpr unsigned Rounds = 64;

static __device__ unsigned threadIndex() {
  return blockIdx.x * BlockSize + threadIdx.x;
}

OUT_OF_LINE unsigned substitute(const unsigned *Table, unsigned Word) {
  for (unsigned I = 0; I != 8; ++I)
    Word = Table[Word % BlockSize] ^ (Word >> 3);
  return Word;
}

/// A helper is given tables in shared memory.
extern "C" __global__ void sharedTables(const unsigned *In, unsigned *Out) {
  __shared__ unsigned Tables[2][BlockSize];
  Tables[0][threadIdx.x] = In[threadIdx.x];
  Tables[1][threadIdx.x] = In[BlockSize + threadIdx.x];
  __syncthreads();
  unsigned Word = In[threadIndex()];
  for (unsigned I = 0; I != Rounds; ++I)
    Word = substitute(Tables[I % 2], Word + I);
  Out[threadIndex()] = Word;
}

struct Matrix {
  const unsigned *Data;
  unsigned Columns;
};

OUT_OF_LINE unsigned sumColumn(const Matrix &M, unsigned Column, unsigned Row) {
  unsigned Sum = 0;
  for (unsigned I = Row; I != Row + 8; ++I)
    Sum += M.Data[I * M.Columns + Column];
  return Sum;
}

/// A helper finds a pointer to global memory in a struct.
extern "C" __global__ void pointerInStruct(const unsigned *In, unsigned *Out) {
  const Matrix Views[2] = {{In, 1024}, {In + 512, 2048}};
  unsigned Sum = 0;
  for (unsigned I = 0; I != Rounds; ++I)
    Sum += sumColumn(Views[I % 2], threadIndex() % 1024, I);
  Out[threadIndex()] = Sum;
}

OUT_OF_LINE void insert(unsigned *Sorted, unsigned Size, unsigned Word) {
  for (; Size != 0 && Sorted[Size - 1] > Word; --Size)
    Sorted[Size] = Sorted[Size - 1];
  Sorted[Size] = Word;
}

/// A helper works on an array of the thread's own.
extern "C" __global__ void privateArray(const unsigned *In, unsigned *Out) {
  constexpr unsigned Size = 16;
  unsigned Sorted[Size];
  for (unsigned I = 0; I != Size; ++I)
    insert(Sorted, I, In[threadIndex()] * (2 * I + 12345));
  Out[threadIndex()] = Sorted[Size / 2];
}

OUT_OF_LINE void multiply(unsigned A, unsigned B, unsigned *Low,
                          unsigned *High) {
  const unsigned long long Product = 1ULL * A * B;
  *Low = Product;
  *High = Product >> 32;
}

/// A helper returns two results through pointers.
extern "C" __global__ void outParameters(const unsigned *In, unsigned *Out) {
  unsigned Word = In[threadIndex()];
  for (unsigned I = 0; I != Rounds; ++I) {
    unsigned Low, High;
    multiply(Word, 0x9E3779B9 + I, &Low, &High);
    Word = Low ^ High;
  }
  Out[threadIndex()] = Word;
}
