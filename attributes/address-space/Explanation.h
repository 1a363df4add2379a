#ifndef ATTUNE_ADDRESS_SPACE_EXPLANATION_H
#define ATTUNE_ADDRESS_SPACE_EXPLANATION_H

#include "llvm/Support/raw_ostream.h"

namespace attune {

class Attributor;

/// Emits a missed remark, with its root cause, for each access that stays
/// generic. It needs solved spaces and a `Legality`.
void explainGenericAccesses(const Attributor &A);

/// Prints the solved spaces of each version's pointers, for `print<attune>`.
void printSpaces(const Attributor &A, llvm::raw_ostream &OS);

} // namespace attune

#endif
