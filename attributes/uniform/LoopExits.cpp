#include "uniform/LoopExits.h"

#include "uniform/UniformContext.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace attune {

/// For a loop with a divergent branch: each exit must be uniform, and on the
/// way of every lane once in every iteration.
static bool lanesLeaveTogether(const Cycle &Loop,
                               ArrayRef<BasicBlock *> Exiting, Body &In,
                               LoopExits::Verdict IsDivergent) {
  if (!Loop.isReducible() || any_of(Exiting, [&](const BasicBlock *Block) {
        return In.loopOf(Block) != &Loop ||
               IsDivergent(*Block->getTerminator());
      }))
    return false;
  const DominatorTree &Dominators = In.dominators();
  const BasicBlock *BeforeLatches = nullptr;
  for (const BasicBlock *Latch : predecessors(Loop.getHeader()))
    if (Loop.contains(Latch))
      BeforeLatches =
          BeforeLatches
              ? Dominators.findNearestCommonDominator(BeforeLatches, Latch)
              : Latch;
  return all_of(Exiting, [&](const BasicBlock *Block) {
    return Dominators.dominates(Block, BeforeLatches);
  });
}

bool LoopExits::learn(Verdict IsKnownDivergent) {
  SetVector<const Cycle *> WithDivergentBranch;
  for (const BasicBlock &Block : In.function())
    if (succ_size(&Block) > 1 && IsKnownDivergent(*Block.getTerminator()))
      for (const Cycle *Loop = In.loopOf(&Block);
           Loop && WithDivergentBranch.insert(Loop);)
        Loop = Loop->getParentCycle();

  bool FoundMore = false;
  auto Mark = [&](const Instruction &I) {
    FoundMore |= Divergent.insert(&I).second && !IsKnownDivergent(I);
  };
  for (const Cycle *Loop : WithDivergentBranch) {
    SmallVector<BasicBlock *> Exiting;
    Loop->getExitingBlocks(Exiting);
    if (lanesLeaveTogether(*Loop, Exiting, In, IsKnownDivergent))
      continue;

    LeftApart.insert(Loop->getHeader());
    DenseMap<const BasicBlock *, unsigned> EdgesTo;
    for (const BasicBlock *Block : Exiting) {
      Mark(*Block->getTerminator());
      for (const BasicBlock *Exit : successors(Block))
        if (!Loop->contains(Exit) && ++EdgesTo[Exit] == 2)
          for (const PHINode &Phi : Exit->phis())
            if (!Phi.hasConstantValue())
              Mark(Phi);
    }
  }
  return FoundMore;
}

bool LoopExits::isInLoopLeftApart(const BasicBlock &Block) const {
  for (const Cycle *Loop = In.loopOf(&Block); Loop;
       Loop = Loop->getParentCycle())
    if (LeftApart.contains(Loop->getHeader()))
      return true;
  return false;
}

} // namespace attune
