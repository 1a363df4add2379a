// LLVM's analysis misses some ways in which lanes leave a loop apart, as
// target/UniformityDefects.h shows. This tells it of them.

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

  /// Takes in which instructions are known to be divergent. Returns
  /// whether that makes others so.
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
  /// By their headers.
  llvm::DenseSet<const llvm::BasicBlock *> LeftApart;
};

} // namespace attune

#endif
