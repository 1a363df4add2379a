// The little of CUDA and HIP that the examples use, from clang's own built-ins,
// so that they compile for both targets without a GPU toolkit.

#ifndef ATTUNE_EXAMPLES_GPU_H
#define ATTUNE_EXAMPLES_GPU_H

#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __host__ __attribute__((host))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __forceinline__ inline __attribute__((always_inline))

struct Index3 {
  unsigned x, y, z;
};

#define GPU_INDEX3(Read)                                                       \
  (Index3{unsigned(Read##x()), unsigned(Read##y()), unsigned(Read##z())})

#ifdef __AMDGCN__
#define threadIdx GPU_INDEX3(__builtin_amdgcn_workitem_id_)
#define blockIdx GPU_INDEX3(__builtin_amdgcn_workgroup_id_)
#define blockDim GPU_INDEX3(__builtin_amdgcn_workgroup_size_)

__device__ __forceinline__ void __syncthreads() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}
#else
// On NVPTX, __syncthreads is a built-in.
#define threadIdx GPU_INDEX3(__nvvm_read_ptx_sreg_tid_)
#define blockIdx GPU_INDEX3(__nvvm_read_ptx_sreg_ctaid_)
#define blockDim GPU_INDEX3(__nvvm_read_ptx_sreg_ntid_)
#endif

template <typename T> __device__ __forceinline__ T atomicAdd(T *Sum, T Value) {
  return __atomic_fetch_add(Sum, Value, __ATOMIC_RELAXED);
}

#endif
