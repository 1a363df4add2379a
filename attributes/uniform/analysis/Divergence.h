#ifndef ATTUNE_UNIFORM_ANALYSIS_DIVERGENCE_H
#define ATTUNE_UNIFORM_ANALYSIS_DIVERGENCE_H

#include "uniform/Reasons.h"

#include <cstdint>
#include <optional>

namespace llvm {
class Instruction;
} // namespace llvm

namespace attune {

class Body;

/// Why \p I is divergent whatever its operands are, or no objection if it is
/// uniform whatever they are. Nothing if its operands decide. It is the
/// target's verdict, except where LLVM 22 is wrong. Don't ask about a call of a
/// function that has a body.
std::optional<Objection> ownDivergence(const llvm::Instruction &I, Body &In);

/// Whether \p I may give another value at another time, for the same operands.
bool changesWithTime(const llvm::Instruction &I);

/// Whether \p I could be uniform with a divergent operand.
bool mayHideDivergence(const llvm::Instruction &I);

} // namespace attune

#endif
