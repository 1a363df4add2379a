// hashcat is written for NVRTC, where every function is a device function.
#include "inc_vendor.h"
#undef DECLSPEC
#define DECLSPEC __device__
// Used, but left undefined on CUDA, by inc_common.cl (32-bit operands only).
#define rotate(a, n) __funnelshift_l(a, a, n)
