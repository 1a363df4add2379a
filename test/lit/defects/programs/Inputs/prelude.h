#include "gpu.h"

#define __noinline__ __attribute__((noinline))

// What the host's side of a HIP kernel calls.
struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, struct Stream *);
