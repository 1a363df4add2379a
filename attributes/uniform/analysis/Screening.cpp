#include "uniform/analysis/Screening.h"

#include "ir/Preload.h"
#include "ir/Releases.h"
#include "uniform/UniformContext.h"

#include "llvm/IR/CFG.h"
#include "llvm/IR/IntrinsicInst.h"
#include <bitset>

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
    if (!Fork || !isDone(Fork) || !isDivergentBranch(*Fork->getTerminator()))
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
                                   !isDone(Phi->getIncomingBlock(Arm));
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

namespace {

/// A Bloom filter with one hash, which answers without a branch.
class Filter {
public:
  void add(const Value *V) { Bits.set(indexOf(V)); }
  bool mayHave(const Value *V) const { return Bits[indexOf(V)]; }

private:
  size_t indexOf(const Value *V) const {
    return DenseMapInfo<const Value *>::getHashValue(V) % Bits.size();
  }

  std::bitset<1 << 15> Bits;
};

} // namespace

/// The quick way out for most instructions: arithmetic on screened-out values
/// and constants is neither a candidate nor a lead.
static bool isPlainlyDivergent(const Instruction &I, const Filter &Uniform) {
  unsigned Variables = 0;
  unsigned Suspects = 0;
  for (const Value *Operand : I.operand_values()) {
    Variables += isa<Instruction, Argument>(Operand);
    Suspects += Uniform.mayHave(Operand);
  }
  return Variables && !Suspects && !isa<PHINode, GetElementPtrInst>(I) &&
         !mayHideDivergence(I);
}

void Screening::screenParameters(Body &In, UniformContext &Callers) {
  if (!In.version().hasOnlyDirectCallers())
    return;
  for (const CallSite &Site : In.version().callers())
    if (const Screening *Known = Callers.bodyOf(*Site.Caller).screeningIfDone())
      for (const Argument &Param : In.function().args())
        if (!Known->mayBeUniform(Site.call().getArgOperand(Param.getArgNo())))
          DivergentParameters.set(Param.getArgNo());
}

Screening::Screening(Body &In, UniformContext &Callers)
    : DivergentParameters(In.function().arg_size()),
      Done(In.function().getMaxBlockNumber()) {
  screenParameters(In, Callers);
  Filter Seen;
  for (const Argument &Param : In.function().args())
    if (mayBeUniform(&Param))
      Seen.add(&Param);
  auto Visit = [&](const BasicBlock &Block) {
    for (const Instruction &I : Block) {
      if (I.use_empty() || isPlainlyDivergent(I, Seen))
        continue;
      if (passes(I, In)) {
        Candidates.insert(&I);
        Seen.add(&I);
        InOrder.push_back(&I);
        HasChangingCandidate |= changesWithTime(I);
      }
      if (isLead(I))
        Leads.push_back(&I);
    }
    Done.set(Block.getNumber());
    if (const Instruction *Last = Block.getTerminator();
        isBranchOrSwitch(*Last) && Last->getNumSuccessors() > 1 &&
        !isDivergentBranch(*Last))
      InOrder.push_back(Last);
  };
  auto Order = In.flow().reversePostOrder();
  forEachPreloaded(make_pointee_range(Order), Visit);
}

} // namespace attune
