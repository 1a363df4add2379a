#include "uniform/LoopExits.h"

#include "uniform/LaterLoops.h"
#include "uniform/UniformContext.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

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
  return all_of(Exiting, [&](const BasicBlock *Block) {
    return In.dominators().dominates(Block, &In.beforeLatches(Loop));
  });
}

using Marker = function_ref<void(const Instruction &)>;

static void markExits(const Cycle &Loop, ArrayRef<BasicBlock *> Exiting,
                      Marker Mark) {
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

static void markUsersAfter(const Cycle &Loop, Body &In, Marker Mark) {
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
    if (LeftApart.contains(Loop->getHeader()))
      continue;
    SmallVector<BasicBlock *> Exiting;
    Loop->getExitingBlocks(Exiting);
    if (!lanesLeaveTogether(*Loop, Exiting, In, IsKnownDivergent)) {
      LeftApart.insert(Loop->getHeader());
      markExits(*Loop, Exiting, Mark);
      markUsersAfter(*Loop, In, Mark);
    }
  }
  return FoundMore;
}

bool LoopExits::mixesIterations(const Use &U) const {
  const BasicBlock *Block = cast<Instruction>(U.getUser())->getParent();
  for (const Cycle *Loop = In.loopOf(cast<Instruction>(U)->getParent()); Loop;
       Loop = Loop->getParentCycle())
    if (LeftApart.contains(Loop->getHeader()) &&
        (!Loop->contains(Block) || mayMoveToExit(U, *Loop, In)))
      return true;
  return false;
}

/// The analysis is right if every iteration passes the only exit.
static bool hasEarlyExit(const Cycle &Loop, Body &In) {
  SmallVector<BasicBlock *> Exiting;
  Loop.getExitingBlocks(Exiting);
  return Exiting.size() > 1 ||
         !lanesLeaveTogether(Loop, Exiting, In,
                             [](const Instruction &) { return false; });
}

/// The back end simplifies atomics and operations across lanes if an operand is
/// uniform, before it gives each loop one exit. Inlining may bring more of
/// them.
static bool actsOnUniformity(const Instruction &I) {
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I))
    return Call->isConvergent() ||
           Call->getCalledFunction()->getName().contains(".atomic.");
  if (const auto *Call = dyn_cast<CallBase>(&I))
    return !Call->isNoInline();
  return isa<AtomicRMWInst>(I) ||
         (isa<ReturnInst>(I) &&
          !I.getFunction()->hasFnAttribute(Attribute::NoInline));
}

bool mayMisleadBackEnd(Body &In) {
  auto MayLookUniform = [&](const Value *V) {
    return isa<Instruction>(V) && In.mayBeUniform(V);
  };
  auto MayBeMisled = [&](const Instruction &I) {
    return actsOnUniformity(I) && any_of(I.operand_values(), MayLookUniform);
  };
  auto HeadsSuchLoop = [&](const BasicBlock &Block) {
    const Cycle *Loop = In.loopOf(&Block);
    return Loop && Loop->getHeader() == &Block && hasEarlyExit(*Loop, In);
  };
  return any_of(instructions(In.function()), MayBeMisled) &&
         any_of(In.function(), HeadsSuchLoop);
}

} // namespace attune
