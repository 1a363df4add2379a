// Which branches decide whether lanes stay together?
//
//   entry: br i1 %a, label %left, label %right
//   left:  br i1 %b, label %x, label %y          ; x and y both go to `done`
//   done:  br label %join
//   right: br label %join
//   join:  %r = phi i32 [ 1, %done ], [ 2, %right ]
//
// Only `entry` decides by which edge a lane reaches `join`. If %a is uniform,
// then so is %r, whatever %b is.
//
// Lanes that run a block together are in the same iteration of each loop around
// it. So a question is about one iteration of one loop, in which each inner
// loop counts as a single node, and that graph has no cycle. A node decides a
// join if two paths lead from it to there that share no other node.
//
// LLVM's `UniformityInfo` works forwards from every divergent branch of the
// function, which is quadratic in early exits. This looks back from one
// question, and no further than its dominator.

#ifndef ATTUNE_IR_DECIDERS_H
#define ATTUNE_IR_DECIDERS_H

#include "ir/LoopForest.h"

#include <optional>

namespace attune {

/// Lanes stay together if these branches are uniform, and they leave each of
/// these loops together.
struct Decision {
  llvm::SmallVector<const llvm::BasicBlock *, 4> Branches;
  llvm::SmallVector<const LoopNode *, 1> Loops;
};

/// All questions about a function share an allowance of steps, in proportion to
/// its size. Once that is spent, there is no answer.
class Deciders {
public:
  /// \p Size is the number of instructions and edges.
  Deciders(const LoopForest &Loops, uint64_t Size);

  /// By which edge lanes reach \p Join, which is in no irreducible loop.
  std::optional<Decision> ofJoin(const llvm::BasicBlock &Join);
  /// By which `ret` lanes leave \p F.
  std::optional<Decision> ofReturns(const llvm::Function &F);
  /// In which iteration and by which edge lanes leave \p Loop: the exiting
  /// blocks, and those that may bypass one. It names no further loops.
  std::optional<Decision> ofExit(const LoopNode &Loop);

  /// Charges a caller's own walk. Returns whether any steps are left.
  bool spend(uint64_t Steps) {
    StepsLeft -= std::min(Steps, StepsLeft);
    return StepsLeft != 0;
  }

private:
  using Blocks = llvm::ArrayRef<const llvm::BasicBlock *>;
  struct Node;

  /// Visits the nodes of one iteration of \p Within that lead to \p Ends, the
  /// latest first, until \p Visit returns false. Fails if the steps run out.
  bool walkBack(Blocks Ends, const LoopNode *Within,
                llvm::function_ref<bool(const Node &)> Visit);
  bool addForks(Blocks Ends, const LoopNode *Within, Decision &To);
  bool findExitingBlocks();

  const LoopForest &Loops;
  /// By the number of the loop. Empty until an exit is asked about.
  std::vector<llvm::SmallVector<const llvm::BasicBlock *, 2>> Exiting;
  uint64_t StepsLeft;
};

} // namespace attune

#endif
