#include "uniform/analysis/LoopExits.h"

#include "target/UniformityDefects.h"
#include "uniform/UniformContext.h"
#include "uniform/analysis/LaterLoops.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace attune {

using Marker = function_ref<void(const Instruction &)>;

static void markExits(const LoopNode &Loop,
                      ArrayRef<const BasicBlock *> Exiting, Marker Mark) {
  DenseMap<const BasicBlock *, unsigned> EdgesTo;
  for (const BasicBlock *Block : Exiting) {
    Mark(*Block->getTerminator());
    for (const BasicBlock *Exit : successors(Block))
      if (!Loop.contains(Exit) && ++EdgesTo[Exit] == 2)
        for (const PHINode &Phi : Exit->phis())
          if (!Phi.hasConstantValue())
            Mark(Phi);
  }
}

static void markUsersAfter(const LoopNode &Loop, Body &In, Marker Mark) {
  for (const BasicBlock *Block : Loop.blocks()) {
    for (const Instruction &I : *Block) {
      if (!In.mayBeUniform(&I))
        continue;
      for (const User *U : I.users())
        if (const auto *After = cast<Instruction>(U);
            !Loop.contains(After->getParent()) && !mayHideDivergence(*After))
          Mark(*After);
    }
  }
}

bool LoopExits::learn(Verdict IsKnownDivergent) {
  SetVector<const LoopNode *> WithDivergentBranch;
  for (const BasicBlock &Block : In.function())
    if (succ_size(&Block) > 1 && IsKnownDivergent(*Block.getTerminator()))
      for (const LoopNode *Loop = In.loopOf(&Block);
           Loop && WithDivergentBranch.insert(Loop);)
        Loop = Loop->parent();

  bool FoundMore = false;
  auto Mark = [&](const Instruction &I) {
    FoundMore |= Divergent.insert(&I).second && !IsKnownDivergent(I);
  };
  for (const LoopNode *Loop : WithDivergentBranch) {
    if (WithDivergentExit.contains(&Loop->header()))
      continue;
    auto Exiting =
        filter_to_vector(Loop->blocks(), [&](const BasicBlock *Block) {
          return Loop->isExiting(Block);
        });
    if (any_of(
            blocksThatDecideExit(*Loop, Exiting, In.loops(), In.dominators()),
            [&](const BasicBlock *Block) {
              return IsKnownDivergent(*Block->getTerminator());
            })) {
      WithDivergentExit.insert(&Loop->header());
      markExits(*Loop, Exiting, Mark);
      markUsersAfter(*Loop, In, Mark);
    }
  }
  return FoundMore;
}

bool LoopExits::mixesIterations(const Use &U) const {
  const BasicBlock *Block = cast<Instruction>(U.getUser())->getParent();
  for (const LoopNode *Loop = In.loopOf(cast<Instruction>(U)->getParent());
       Loop; Loop = Loop->parent())
    if (WithDivergentExit.contains(&Loop->header()) &&
        (!Loop->contains(Block) || mayMoveToExit(U, *Loop, In)))
      return true;
  return false;
}

} // namespace attune
