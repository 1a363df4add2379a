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

/// Why \p I is divergent whatever its operands are, an empty objection if it is
/// always uniform, or `nullopt` if its operands decide. This follows TTI,
/// except where LLVM 22 is wrong. Every call but an intrinsic's counts as
/// divergent.
std::optional<Objection> ownDivergence(const llvm::Instruction &I, Body &In);

/// Whether two executions of \p I may differ, given the same operands.
bool changesWithTime(const llvm::Instruction &I);

/// Whether \p I could be uniform with a divergent operand.
bool mayHideDivergence(const llvm::Instruction &I);

} // namespace attune

#endif
