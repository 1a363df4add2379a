#include "prelude.h"

struct Tile { float w[32]; };
__device__ void fetch(Tile *to, const Tile *from) { *to = *from; }
__device__ int axis() { return 0; }
