#ifndef ATTUNE_DIFFERENTIAL_GENERATOR_WAVE_WAVE_H
#define ATTUNE_DIFFERENTIAL_GENERATOR_WAVE_WAVE_H

#include "generator/Program.h"

namespace attune::fuzz {

constexpr unsigned WaveLanes = 4;

/// Gives \p Kernel, which takes two numbers and runs WaveLanes lanes, a call
/// tree that computes with uniform and divergent values, and with values that
/// only control flow makes divergent.
void writeWaveKernel(Program &P, llvm::Function &Kernel);

} // namespace attune::fuzz

#endif
