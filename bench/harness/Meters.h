// What this process has used: time and memory.

#ifndef ATTUNE_BENCH_METERS_H
#define ATTUNE_BENCH_METERS_H

#include <cstdint>

namespace attune::bench {

/// In user and system mode together.
double processorSeconds();
double wallSeconds();

/// Returns free memory to the system, so that its reuse counts, and forgets
/// the peak so far.
void resetPeakMemory();
/// The most that was resident since then, less the files that are mapped, such
/// as LLVM's code.
int64_t peakMemoryBytes();
/// All private memory that can be written, whether resident or not.
uint64_t reservedBytes();
uint64_t machineMemoryBytes();

} // namespace attune::bench

#endif
