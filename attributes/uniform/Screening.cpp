#include "uniform/Screening.h"

#include "uniform/UniformContext.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

bool Screening::joinsDivergentArms(const PHINode &Phi) const {
  SmallDenseMap<const BasicBlock *, const Value *, 4> ByFork;
  for (auto [Arm, From] : zip(Phi.incoming_values(), Phi.blocks())) {
    const BasicBlock *Fork =
        From->getSingleSuccessor() ? From->getSinglePredecessor() : From;
    if (!Fork || !Done.contains(Fork) ||
        all_of(Fork->getTerminator()->operand_values(),
               [&](const Value *V) { return mayBeUniform(V); }))
      continue;
    if (ByFork.try_emplace(Fork, Arm).first->second != Arm)
      return true;
  }
  return false;
}

bool Screening::passes(const Instruction &I, Body &In) const {
  bool OperandsPass = false;
  if (const auto *Phi = dyn_cast<PHINode>(&I))
    OperandsPass = all_of(Phi->incoming_values(),
                          [&](const Use &Arm) {
                            return mayBeUniform(Arm) ||
                                   !Done.contains(Phi->getIncomingBlock(Arm));
                          }) &&
                   !joinsDivergentArms(*Phi);
  else
    OperandsPass = all_of(I.operand_values(),
                          [&](const Value *V) { return mayBeUniform(V); });
  if (!OperandsPass && !mayHideDivergence(I))
    return false;
  if (const auto *Call = dyn_cast<CallInst>(&I); Call && definedCallee(*Call))
    return true;
  std::optional<Divergence> Own = ownDivergence(I, In.target());
  return Own ? *Own == Divergence::None : OperandsPass;
}

bool Screening::isLead(const Instruction &I) const {
  if (const auto *GEP = dyn_cast<GetElementPtrInst>(&I))
    return !GEP->hasAllConstantIndices();
  auto IsUniformVariable = [&](const Value *V) {
    return !isa<Constant>(V) && mayBeUniform(V);
  };
  return isa<BinaryOperator, MinMaxIntrinsic>(I) &&
         (IsUniformVariable(I.getOperand(0)) ||
          IsUniformVariable(I.getOperand(1)));
}

void Screening::noteEquality(const Instruction &I) {
  const auto *Test = dyn_cast<CmpInst>(&I);
  if (!Test || !Test->isEquality())
    return;
  for (unsigned Side : {0, 1}) {
    const Value *Ours = Test->getOperand(Side);
    const Value *Other = Test->getOperand(1 - Side);
    if (isa<Constant>(Ours) || isa<Constant>(Other) || !mayBeUniform(Ours))
      continue;
    // A parameter gives way only to an earlier one.
    const auto *Param = dyn_cast<Argument>(Ours);
    const auto *Rival = dyn_cast<Argument>(Other);
    if (!Param || (Rival && Rival->getArgNo() < Param->getArgNo() &&
                   !isKernel(*Param->getParent())))
      Compared.insert(Ours);
  }
}

bool Screening::mayBeSwapped(const Value *Operand) const {
  constexpr size_t MaxValues = 32;
  if (Compared.empty())
    return false;
  bool IsCompared = false;
  SmallVector<const Value *> Parts = {Operand};
  for (size_t Next = 0; Next != Parts.size(); ++Next) {
    const Value *Part = Parts[Next];
    if (Next == MaxValues)
      return true;
    // LLVM moves `readfirstlane` through these, and no further.
    if (isa<CastInst, UnaryOperator, BinaryOperator>(Part))
      append_range(Parts, cast<Instruction>(Part)->operand_values());
    else if (!isa<Argument, Constant, IntrinsicInst>(Part))
      return false;
    IsCompared |= Compared.contains(Part);
  }
  return IsCompared;
}

Screening::Screening(Body &In) {
  auto Visit = [&](const BasicBlock *Block) {
    for (const Instruction &I : *Block) {
      if (I.use_empty())
        continue;
      if (passes(I, In))
        Candidates.insert(&I);
      noteEquality(I);
      if (isLead(I))
        Leads.push_back(&I);
    }
    Done.insert(Block);
  };
  for_each(ReversePostOrderTraversal<const Function *>(&In.function()), Visit);
}

} // namespace attune
