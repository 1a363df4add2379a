// LLVM 22's analysis misses some ways in which lanes leave a loop apart.
//
//   for (i = 0; i != 100; ++i)
//     if (i >= lane)
//       if (i > uniform)    // A uniform exit, which only some lanes reach.
//         break;
//
// It takes `i` as uniform after that loop. Where it does see a divergent exit,
// it takes a phi of constants over two exits as uniform, and it forgets an
// outer loop if the exit leads straight into another loop.

#ifndef ATTUNE_UNIFORM_LOOPEXITS_H
#define ATTUNE_UNIFORM_LOOPEXITS_H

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

/// The back end asks that analysis too, and a divergent parameter may be all
/// that keeps its answers right. Whether a wrong one could do harm in \p In.
bool mayMisleadBackEnd(Body &In);

} // namespace attune

#endif
