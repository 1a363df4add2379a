#include "gpu.h"

#define __noinline__ __attribute__((noinline))
