#ifndef ATTUNE_DIFFERENTIAL_GENERATOR_OUTPUTS_H
#define ATTUNE_DIFFERENTIAL_GENERATOR_OUTPUTS_H

#include "generator/Program.h"

namespace attune::fuzz {

/// Gives \p Kernel, which takes two numbers and runs one lane, a call tree that
/// passes small variables by pointer. Its out-parameters alias, are
/// conditional, partial, optional or forwarded, and do little else that would
/// hide a fault.
void writeOutParameterKernel(Program &P, llvm::Function &Kernel);

} // namespace attune::fuzz

#endif
