// LLVM's uniformity analysis misses some divergent loop exits (see
// target/UniformityDefects.h). This finds them, to seed that analysis.

#ifndef ATTUNE_UNIFORM_ANALYSIS_LOOPEXITS_H
#define ATTUNE_UNIFORM_ANALYSIS_LOOPEXITS_H

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace llvm {
class BasicBlock;
class Instruction;
class Use;
} // namespace llvm

namespace attune {

class Body;

/// The instructions that the analysis must be told are divergent.
class LoopExits {
public:
  using Verdict = llvm::function_ref<bool(const llvm::Instruction &)>;

  explicit LoopExits(Body &In) : In(In) {}

  /// Finds the loops with divergent exits, given \p IsKnownDivergent. Returns
  /// whether that makes more instructions divergent.
  bool learn(Verdict IsKnownDivergent);

  bool isDivergent(const llvm::Instruction &I) const {
    return Divergent.contains(&I);
  }

  /// Whether lanes may reach \p U from different iterations of a loop around
  /// its definition, now or after later passes.
  bool mixesIterations(const llvm::Use &U) const;

private:
  Body &In;
  llvm::DenseSet<const llvm::Instruction *> Divergent;
  /// The headers of the loops that lanes may leave in different iterations.
  llvm::DenseSet<const llvm::BasicBlock *> WithDivergentExit;
};

} // namespace attune

#endif
