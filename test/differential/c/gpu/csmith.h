// Stands in for Csmith's runtime on a GPU, where there is no C library.

#ifndef ATTUNE_DIFFERENTIAL_C_GPU_CSMITH_H
#define ATTUNE_DIFFERENTIAL_C_GPU_CSMITH_H

#include <float.h>
#include <limits.h>
#include <stdint.h>

// What safe_math.h expects.
#define STATIC static
#define FUNC_NAME(Name) (safe_##Name)
#define UNDEFINED(Value) (Value)
#define LOG_INDEX
#define LOG_EXEC
#define fabs __builtin_fabs
#define fabsf __builtin_fabsf
#include <safe_math.h>

/// The one variable that the host sees.
uint64_t Checksum;

#define transparent_crc(Value, ...) (Checksum = Checksum * 33 + (Value))
#define assert(...)
#define crc32_gentab()
#define platform_main_begin()
#define platform_main_end(...)
#define printf(...) (void)0

#endif
