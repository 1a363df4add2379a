#ifndef ATTUNE_UNIFORM_DIVERGENCE_H
#define ATTUNE_UNIFORM_DIVERGENCE_H

#include <cstdint>
#include <optional>

namespace llvm {
class Instruction;
} // namespace llvm

namespace attune {

class Body;

/// Why lanes may disagree on a value.
enum class Divergence : uint8_t {
  None,
  /// One of the attribute's inputs is divergent.
  Inherited,
  UnknownCaller,
  PassedInMemory,
  MayBeCalledInLoop,
  UnknownCallee,
  LaneOperation,
  LaneMemory,
  Atomic,
  Undefined,
  IrreducibleLoop,
  DivergentJoin,
  DivergentExit,
  DivergentReturn,
  OutOfBudget,
};

/// What \p I is whatever its operands are: `Divergence::None` if uniform. There
/// is no answer if it is uniform when they are. It is the target's verdict, but
/// for where LLVM 22 is wrong. Don't ask about a call of a function with a
/// body.
std::optional<Divergence> ownDivergence(const llvm::Instruction &I, Body &In);

/// Whether \p I may give another value at another time, for the same operands.
bool changesWithTime(const llvm::Instruction &I);

/// Whether \p I could be uniform with a divergent operand.
bool mayHideDivergence(const llvm::Instruction &I);

} // namespace attune

#endif
