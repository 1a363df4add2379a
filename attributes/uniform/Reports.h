#ifndef ATTUNE_UNIFORM_REPORTS_H
#define ATTUNE_UNIFORM_REPORTS_H

#include "llvm/Support/raw_ostream.h"

namespace attune {

class Attributor;

/// Emits a remark for each parameter that could be `inreg` and is not.
void explainVectorParameters(const Attributor &A);

/// Prints the states of parameters, results and chains, where they were solved.
void printUniformity(const Attributor &A, llvm::raw_ostream &OS);

} // namespace attune

#endif
