#include "target/UniformityDefects.h"

#include "target/Space.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace attune {

const BasicBlock &beforeLatches(const LoopNode &Loop,
                                const DominatorTree &Dominators) {
  const BasicBlock *Last = nullptr;
  for (const BasicBlock *Latch : predecessors(&Loop.header()))
    if (Loop.contains(Latch))
      Last = Last ? Dominators.findNearestCommonDominator(Last, Latch) : Latch;
  return *Last;
}

using BlockList = SmallSetVector<const BasicBlock *, 4>;

/// Drops each block whose paths all reach the same next deciding block, since
/// its branch decides nothing. \p Blocks are entered only at their \p Entries.
static void
dropForksThatRejoin(BlockList &Blocks, const BasicBlock &Header,
                    function_ref<bool(const BasicBlock *)> Entries) {
  SmallDenseMap<const BasicBlock *, const BasicBlock *> NextDeciding;
  SmallDenseMap<const BasicBlock *, unsigned> WaysLeft;
  SmallVector<const BasicBlock *> Ready;
  for (const BasicBlock *Block : Blocks) {
    if (all_of(successors(Block), [&](const BasicBlock *Next) {
          return Blocks.contains(Next) && Next != &Header && !Entries(Next);
        }))
      WaysLeft[Block] = succ_size(Block);
    else
      Ready.push_back(NextDeciding[Block] = Block);
  }
  // Blocks in an inner loop never become ready, and so are kept.
  while (!Ready.empty()) {
    const BasicBlock *Block = Ready.pop_back_val();
    const BasicBlock *Reached = NextDeciding[Block];
    for (const BasicBlock *Before : predecessors(Block)) {
      auto Left = WaysLeft.find(Before);
      if (Left == WaysLeft.end())
        continue;
      const BasicBlock *&Own = NextDeciding[Before];
      Own = !Own || Own == Reached ? Reached : Before;
      if (--Left->second == 0)
        Ready.push_back(Before);
    }
  }
  Blocks.remove_if([&](const BasicBlock *Block) {
    return Block->getSingleSuccessor() ||
           (WaysLeft.lookup(Block) == 0 && NextDeciding[Block] != Block);
  });
}

SmallVector<const BasicBlock *, 4>
blocksThatDecideExit(const LoopNode &Loop, ArrayRef<const BasicBlock *> Exiting,
                     const LoopForest &Loops, const DominatorTree &Dominators) {
  const BasicBlock *Last =
      Loop.isReducible() ? &beforeLatches(Loop, Dominators) : nullptr;
  auto RunsOnceInEachIteration = [&](const BasicBlock *Block) {
    return Last && Loops.loopOf(Block) == &Loop &&
           Dominators.dominates(Block, Last);
  };

  BlockList Blocks(from_range, Exiting);
  for (size_t Next = 0; Next != Blocks.size(); ++Next)
    if (!RunsOnceInEachIteration(Blocks[Next]))
      for (const BasicBlock *Before : predecessors(Blocks[Next]))
        if (Loop.contains(Before))
          Blocks.insert(Before);
  dropForksThatRejoin(Blocks, Loop.header(), RunsOnceInEachIteration);
  return Blocks.takeVector();
}

bool mayMaskLaneIdByVariable(const Instruction &I) {
  const Value *Mask = nullptr;
  return match(&I, m_c_And(m_Intrinsic<Intrinsic::amdgcn_workitem_id_x>(),
                           m_Value(Mask))) &&
         !isa<Constant>(Mask);
}

bool isMaskedLoadOfLaneMemory(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call &&
         is_contained({Intrinsic::masked_load, Intrinsic::masked_gather,
                       Intrinsic::masked_expandload},
                      Call->getIntrinsicID()) &&
         is_contained(
             {GenericSpace, numberOf(Space::Private)},
             Call->getArgOperand(0)->getType()->getPointerAddressSpace());
}

} // namespace attune
