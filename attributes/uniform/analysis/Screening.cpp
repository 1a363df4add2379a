#include "uniform/analysis/Screening.h"

#include "ir/Preload.h"
#include "uniform/UniformContext.h"

#include "llvm/IR/CFG.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

bool Screening::isDivergentBranch(const Instruction &Terminator) const {
  if (const auto *Switch = dyn_cast<SwitchInst>(&Terminator))
    return !mayBeUniform(Switch->getCondition());
  return isa<InvokeInst, CallBrInst>(Terminator) ||
         !all_of(Terminator.operand_values(),
                 [&](const Value *V) { return mayBeUniform(V); });
}

bool Screening::joinsDivergentArms(const PHINode &Phi) const {
  SmallDenseMap<const BasicBlock *, const Value *, 4> ByFork;
  for (auto [Arm, From] : zip(Phi.incoming_values(), Phi.blocks())) {
    const BasicBlock *Fork =
        From->getSingleSuccessor() ? From->getSinglePredecessor() : From;
    if (!Fork || !Done.contains(Fork) ||
        !isDivergentBranch(*Fork->getTerminator()))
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
  std::optional<Objection> Own = ownDivergence(I, In);
  return Own ? !*Own : OperandsPass;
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

Screening::Screening(Body &In) {
  auto Visit = [&](const BasicBlock &Block) {
    for (const Instruction &I : Block) {
      if (I.use_empty())
        continue;
      if (passes(I, In)) {
        Candidates.insert(&I);
        HasChangingCandidate |= changesWithTime(I);
      }
      if (isLead(I))
        Leads.push_back(&I);
    }
    Done.insert(&Block);
  };
  auto Order = In.flow().reversePostOrder();
  forEachPreloaded(make_pointee_range(Order), Visit);
}

} // namespace attune
