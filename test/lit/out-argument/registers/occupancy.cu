// A wide variable leaves memory if the accesses that it saves outweigh the waves that its
// registers cost.

// DEFINE: %{ptx} = %clang -x cuda --cuda-device-only --offload-arch=sm_90 -nogpuinc -nogpulib \
// DEFINE:   --cuda-path=%t.none --cuda-feature=+ptx80 -O3 -S %s -o %t.s -Rpass=attune -Rpass-missed=attune

// RUN: %{ptx} -DROUNDS=0 2>&1 | FileCheck %s --check-prefix=PAYS
// RUN: not grep __local_depot %t.s
// RUN: %{ptx} -DROUNDS=2000 2>&1 | FileCheck %s --check-prefix=COSTS

// With these bounds the kernel has no registers to spare, and so no waves to lose.
// RUN: %{ptx} -DROUNDS=600 -DBOUNDS=1024,2 2>&1 | FileCheck %s --check-prefix=PAYS
// RUN: %{ptx} -DROUNDS=600 2>&1 | FileCheck %s --check-prefix=COSTS

// PAYS: parameter 1 of `step({{.*}})` is now passed as values: 24 in and 24 out
// COSTS: parameter 1 of `step({{.*}})` stays a pointer: the registers for it

#ifndef BOUNDS
#define BOUNDS 32
#endif
constexpr int Words = 24;

static __attribute__((device, noinline)) void step(unsigned *State) {
#pragma unroll
  for (int I = 0; I != Words; ++I)
    State[I] = (State[I] * 3) + I;
}

static __attribute__((device, noinline)) unsigned churn(unsigned Seed) {
#pragma unroll
  for (int I = 0; I != ROUNDS; ++I)
    Seed = (Seed * Seed) + I;
  return Seed;
}

__attribute__((global, launch_bounds(BOUNDS))) void kernel(unsigned *Data) {
  unsigned First[Words];
  unsigned Second[Words];
#pragma unroll
  for (int I = 0; I != Words; ++I)
    First[I] = Second[I] = Data[I];
  step(First);
  unsigned Sum = churn(Data[Words]);
  step(Second);
#pragma unroll
  for (int I = 0; I != Words; ++I)
    Data[I] = Sum + (First[I] ^ Second[I]);
}
