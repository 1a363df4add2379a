#include "ir/Deciders.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Instructions.h"

#include <map>

using namespace llvm;

namespace attune {

/// For each instruction and each edge of the function.
constexpr uint64_t AllowedSteps = 16;

/// A block of the loop that is walked, or one of its inner loops.
struct Deciders::Node {
  const BasicBlock *Block;
  /// If set, `Block` is its header.
  const LoopNode *Inner;
  /// The last fork, or else the end, that all paths from here pass.
  const void *Way;
  bool IsFork = false;
  /// Every path to the ends passes it.
  bool Dominates = false;

  /// The blocks at which it may be entered.
  Blocks entries() const {
    return Inner && !Inner->isReducible() ? Inner->blocks() : Blocks(Block);
  }
};

Deciders::Deciders(const LoopForest &Loops, uint64_t Size)
    : Loops(Loops), StepsLeft(AllowedSteps * Size) {}

bool Deciders::walkBack(Blocks Ends, const LoopNode *Within,
                        function_ref<bool(const Node &)> Visit) {
  std::map<unsigned, Node> Pending;
  auto Reach = [&](const BasicBlock *Block, const void *Way) {
    if (!spend(1) || !Loops.isReachable(Block))
      return;
    const LoopNode *Inner = nullptr;
    for (const LoopNode *Loop = Loops.loopOf(Block); Loop != Within && spend(1);
         Loop = Loop->parent())
      Inner = Loop;
    if (Inner)
      Block = &Inner->header();
    Node &Known =
        Pending.try_emplace(Loops.postOrderOf(Block), Node{Block, Inner, Way})
            .first->second;
    Known.IsFork |= Known.Way != Way;
  };
  for (const BasicBlock *End : Ends)
    Reach(End, End);

  while (StepsLeft && !Pending.empty()) {
    Node Next = Pending.extract(Pending.begin()).mapped();
    Next.Dominates = Pending.empty();
    if (!Visit(Next) || (Within && Next.Block == &Within->header()))
      break;
    // A fork's terminator names its way, as the block may itself be an end.
    const void *Way = Next.IsFork ? Next.Block->getTerminator() : Next.Way;
    for (const BasicBlock *Entry : Next.entries())
      for (const BasicBlock *From : predecessors(Entry))
        if (spend(1) && !(Next.Inner && Next.Inner->contains(From)))
          Reach(From, Way);
  }
  return StepsLeft != 0;
}

bool Deciders::addForks(Blocks Ends, const LoopNode *Within, Decision &To) {
  return walkBack(Ends, Within, [&](const Node &Each) {
    if (Each.IsFork && Each.Inner)
      To.Loops.push_back(Each.Inner);
    else if (Each.IsFork)
      To.Branches.push_back(Each.Block);
    return !Each.Dominates;
  });
}

std::optional<Decision> Deciders::ofJoin(const BasicBlock &Join) {
  const LoopNode *Loop = Loops.loopOf(&Join);
  assert(!Loop || !Loop->isInIrreducible());
  // At a header, the lanes either all enter the loop or all repeat it.
  SmallVector<const BasicBlock *> Inside;
  SmallVector<const BasicBlock *> Entering;
  for (const BasicBlock *From : predecessors(&Join))
    (!Loop || Loop->contains(From) ? Inside : Entering).push_back(From);
  Decision Found;
  if (addForks(Inside, Loop, Found) &&
      (!Loop || addForks(Entering, Loop->parent(), Found)))
    return Found;
  return std::nullopt;
}

std::optional<Decision> Deciders::ofReturns(const Function &F) {
  SmallVector<const BasicBlock *> Returning;
  for (const BasicBlock &Block : F)
    if (isa<ReturnInst>(Block.getTerminator()))
      Returning.push_back(&Block);
  Decision Found;
  return addForks(Returning, nullptr, Found) ? std::optional(Found)
                                             : std::nullopt;
}

bool Deciders::findExitingBlocks() {
  if (!Exiting.empty())
    return StepsLeft != 0;
  Exiting.resize(Loops.loops().size());
  for (const BasicBlock *Block : Loops.blocks())
    for (const LoopNode *Loop = Loops.loopOf(Block);
         Loop && spend(succ_size(Block)) && Loop->isExiting(Block);
         Loop = Loop->parent())
      Exiting[Loop->number()].push_back(Block);
  return StepsLeft != 0;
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

std::optional<Decision> Deciders::ofExit(const LoopNode &Loop) {
  if (!findExitingBlocks())
    return std::nullopt;
  SmallPtrSet<const BasicBlock *, 8> RunOnceInEachIteration;
  if (Loop.isReducible())
    walkBack(filter_to_vector(predecessors(&Loop.header()),
                              [&](auto *From) { return Loop.contains(From); }),
             &Loop, [&](const Node &Each) {
               if (Each.Dominates && !Each.Inner)
                 RunOnceInEachIteration.insert(Each.Block);
               return true;
             });

  BlockList Deciding(from_range, Exiting[Loop.number()]);
  for (size_t Next = 0; Next != Deciding.size(); ++Next) {
    if (!spend(pred_size(Deciding[Next]) + succ_size(Deciding[Next])))
      return std::nullopt;
    if (!RunOnceInEachIteration.contains(Deciding[Next]))
      for (const BasicBlock *Before : predecessors(Deciding[Next]))
        if (Loop.contains(Before))
          Deciding.insert(Before);
  }
  dropForksThatRejoin(Deciding, Loop.header(), [&](const BasicBlock *Block) {
    return RunOnceInEachIteration.contains(Block);
  });
  return Decision{Deciding.takeVector(), {}};
}

} // namespace attune
