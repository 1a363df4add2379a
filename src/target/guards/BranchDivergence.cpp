#include "target/guards/BranchDivergence.h"

#include "ir/Releases.h"

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace attune {

unsigned BranchDivergence::numberOf(Subject Of) {
  auto [Known, IsNew] = Numbers.try_emplace(Of, Facts.size());
  if (IsNew)
    Facts.push_back({Of});
  return Known->second;
}

void BranchDivergence::markDivergent(unsigned Number) {
  SmallVector<unsigned> Work = {Number};
  while (!Work.empty())
    if (Fact &Next = Facts[Work.pop_back_val()];
        !std::exchange(Next.IsDivergent, true))
      Work.append(Next.Readers);
}

void BranchDivergence::dependOn(Subject Input) {
  unsigned Number = numberOf(Input);
  if (Facts[Number].IsDivergent)
    markDivergent(Current);
  else
    Facts[Number].Readers.push_back(Current);
  if (!Facts[Number].IsExpanded)
    Pending.push_back(Number);
}

bool BranchDivergence::expand(const std::optional<Decision> &By) {
  if (!By)
    return false;
  for (const BasicBlock *Block : By->Branches)
    dependOn(Block->getTerminator());
  for (const LoopNode *Loop : By->Loops)
    dependOn(Loop);
  return true;
}

bool BranchDivergence::expand(const Instruction &I) {
  if (const LoopNode *Own = Loops.loopOf(I.getParent());
      Own && Own->isInIrreducible())
    return false;
  if (const auto *Phi = dyn_cast<PHINode>(&I);
      Phi && !Phi->hasConstantOrUndefValue())
    dependOn(I.getParent());
  for (const Value *Operand : I.operand_values()) {
    if (isa<Instruction, Argument>(Operand))
      dependOn(Operand);
    const auto *Definition = dyn_cast<Instruction>(Operand);
    for (const LoopNode *Left =
             Definition ? Loops.loopOf(Definition->getParent()) : nullptr;
         Left && !Left->contains(I.getParent()); Left = Left->parent()) {
      if (!Search.spend(1))
        return false;
      dependOn(Left);
    }
  }
  return true;
}

bool BranchDivergence::expand(Subject Of) {
  if (const auto *Loop = dyn_cast<const LoopNode *>(Of))
    return Loop->isReducible() && expand(Search.ofExit(*Loop));
  const auto &V = *cast<const Value *>(Of);
  if (const auto *Join = dyn_cast<BasicBlock>(&V))
    return expand(Search.ofJoin(*Join));
  StockUniformity Own = stockUniformityOf(V, Target);
  if (Own != StockUniformity::Default)
    return Own == StockUniformity::AlwaysUniform;
  return !isa<Instruction>(V) || expand(cast<Instruction>(V));
}

/// Depth first. Each fact that still waits for an input then leads to the
/// current one, so a divergent one settles them all, and ends the search.
bool BranchDivergence::mayDiverge(const BasicBlock &Block) {
  unsigned Asked = numberOf(Block.getTerminator());
  for (Pending = {Asked}; !Pending.empty() && !Facts[Asked].IsDivergent;) {
    Current = Pending.pop_back_val();
    if (!std::exchange(Facts[Current].IsExpanded, true) &&
        !expand(Facts[Current].Of))
      markDivergent(Current);
  }
  return Facts[Asked].IsDivergent;
}

} // namespace attune
