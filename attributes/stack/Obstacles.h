#ifndef ATTUNE_STACK_OBSTACLES_H
#define ATTUNE_STACK_OBSTACLES_H

#include "callgraph/LoopDepths.h"

namespace attune {

/// What the uses of an address, in callees too, mean for its variable.
struct Obstacle {
  /// Of several, the one that is hardest to remove. None if SROA can do it.
  Objection Why;
  const llvm::Instruction *At = nullptr;
  /// The loop depth of the deepest use.
  unsigned Depth = 0;
};

/// Visits each use once, however many variables reach it.
class Obstacles {
public:
  Obstacles(const CallGraph &Versions, LoopDepths &Depths)
      : Versions(Versions), Depths(Depths) {}

  Obstacle of(const llvm::Value &Address);

private:
  const CallGraph &Versions;
  LoopDepths &Depths;
  llvm::DenseMap<const llvm::Value *, Obstacle> Known;
};

} // namespace attune

#endif
