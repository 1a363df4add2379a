#ifndef ATTUNE_DIFFERENTIAL_GENERATOR_DIALECT_H
#define ATTUNE_DIFFERENTIAL_GENERATOR_DIALECT_H

#include "Gpu.h"
#include "generator/Random.h"

namespace attune::fuzz {

/// The constructs that one program may use. Each program does without about
/// half of them: one unknown call or integer store blinds an analysis, and a
/// program that has everything would leave it nothing to get wrong.
struct Dialect {
  Gpu Target = Gpu::AMDGPU;
  /// The host may pass pointers to constant memory, which is outside Attune's
  /// assumptions unless `no-host-pointers-global` is given.
  bool HostPassesConstants = false;
  /// The host may overwrite an internal variable, which LLVM's GlobalOpt would
  /// split and rename.
  bool HostNamesInternals = true;
  /// Pointers may be 4 GiB away from their object, until they are used.
  bool Skew = false;
  bool Nulls = false;
  /// There is also a kernel about uniform and divergent values.
  bool WaveKernel = false;
  /// The program is one of generator/hazards, and only the chip applies.
  bool Hazards = false;
  /// Empty for the target's default.
  llvm::StringRef Chip = {};

  unsigned Lanes = 1;
  unsigned Routines = 0;
  /// The chance, in percent, that an access has a TBAA tag.
  unsigned Tagged = 0;

  bool Aggregates = false;
  bool Arithmetic = false;
  bool Atomics = false;
  bool Attributes = false;
  bool Callbacks = false;
  bool Copies = false;
  bool DeadWrites = false;
  bool Exports = false;
  bool Guards = false;
  bool IndirectCalls = false;
  bool Integers = false;
  bool KernelByValue = false;
  bool Messages = false;
  bool NarrowTypes = false;
  bool OutsideCode = false;
  bool OutsideKernels = false;
  bool Records = false;
  bool Recursion = false;
  bool Vectors = false;
  bool Volatile = false;

  bool isAMDGPU() const { return Target == Gpu::AMDGPU; }
  bool isNVPTX() const { return Target == Gpu::NVPTX; }
  bool isSPIRV() const { return Target == Gpu::SPIRV; }

  static Dialect draw(Random &Rng) {
    return {.Target = Rng.oneOf({Gpu::AMDGPU, Gpu::NVPTX}),
            .Skew = Rng.percent(45),
            .Nulls = Rng.percent(50),
            .Lanes = Rng.oneOf({1U, 1U, 3U}),
            .Routines = Rng.between(1, 4),
            .Tagged = Rng.oneOf({0U, 0U, 70U, 100U}),
            .Aggregates = Rng.percent(50),
            .Arithmetic = Rng.percent(20),
            .Atomics = Rng.percent(35),
            .Attributes = Rng.percent(50),
            .Callbacks = Rng.percent(25),
            .Copies = Rng.percent(50),
            .DeadWrites = Rng.percent(15),
            .Exports = Rng.percent(50),
            .Guards = Rng.percent(30),
            .IndirectCalls = Rng.percent(20),
            .Integers = Rng.percent(35),
            .KernelByValue = Rng.percent(50),
            .Messages = Rng.percent(25),
            .NarrowTypes = Rng.percent(30),
            .OutsideCode = Rng.percent(35),
            .OutsideKernels = Rng.percent(25),
            .Records = Rng.percent(75),
            .Recursion = Rng.percent(35),
            .Vectors = Rng.percent(25),
            .Volatile = Rng.percent(25)};
  }
};

} // namespace attune::fuzz

#endif
