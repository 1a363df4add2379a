#include "uniform/scalar-parameters/ScalarWork.h"

#include "ir/Releases.h"
#include "target/Space.h"
#include "uniform/UniformContext.h"

#include "llvm/IR/CFG.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

namespace attune {

int ScalarWork::wordsOf(const Value &V) const {
  return static_cast<int>(In.scalarUnit().wordsOf(V).value_or(1));
}

/// Outside a kernel, the back end cannot prove other memory unclobbered.
static bool isScalarLoad(const LoadInst &Load) {
  unsigned From = Load.getPointerAddressSpace();
  return Load.getAlign() >= 4 &&
         (From == NativeSpaces.numberOf(Space::Constant) ||
          (From == NativeSpaces.numberOf(Space::Global) &&
           Load.hasMetadata(LLVMContext::MD_invariant_load)));
}

bool ScalarWork::runsOnScalarUnit(const Instruction &I) const {
  if (isBranchOrSwitch(I))
    return true;
  if (const auto *Load = dyn_cast<LoadInst>(&I))
    return isScalarLoad(*Load);
  if (const auto *Call = dyn_cast<CallBase>(&I))
    return isa<IntrinsicInst>(Call) &&
           (Call->arg_empty() || isa<MinMaxIntrinsic>(Call));
  auto NeedsVectorUnit = [&](const Value *V) {
    return V->getType()->isFPOrFPVectorTy() &&
           !In.scalarUnit().computes(V->getType());
  };
  return isa<PHINode, BitCastInst, ExtractElementInst>(I) ||
         (!NeedsVectorUnit(&I) && none_of(I.operand_values(), NeedsVectorUnit));
}

std::optional<ScalarWork::ParameterSet>
ScalarWork::needsOf(const Instruction &I) const {
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I);
      Call && Call->getIntrinsicID() == Intrinsic::amdgcn_readfirstlane)
    return 0;
  if (!runsOnScalarUnit(I))
    return std::nullopt;
  ParameterSet All = 0;
  for (const Use &Operand : I.operands()) {
    if (auto Known = Needs.find(Operand); Known != Needs.end()) {
      All |= Known->second;
      continue;
    }
    const auto *Phi = dyn_cast<PHINode>(&I);
    bool IsYetToCome = Phi && In.loopOf(I.getParent()) &&
                       &In.loopOf(I.getParent())->header() == I.getParent() &&
                       In.mayBeUniform(Operand) && isa<Instruction>(Operand);
    if (isa<Instruction, Argument>(Operand) && !IsYetToCome)
      return std::nullopt;
  }
  return All;
}

bool ScalarWork::needsVectorRegister(const Use &U) const {
  const auto *User = cast<Instruction>(U.getUser());
  return !Needs.contains(User) && !isa<IntrinsicInst>(User) &&
         isa<CallBase, ReturnInst, PHINode, LoadInst, StoreInst, AtomicRMWInst,
             AtomicCmpXchgInst>(User);
}

/// The VALU instructions saved at \p I, less the moves of its result to VGPRs.
int ScalarWork::savingAt(const Instruction &I) const {
  if (I.isTerminator())
    return static_cast<int>(I.getNumSuccessors()) - 1;
  const auto *GEP = dyn_cast<GetElementPtrInst>(&I);
  bool IsFree =
      isa<CastInst, PHINode, FreezeInst, ExtractElementInst, InsertElementInst,
          ShuffleVectorInst, ExtractValueInst, InsertValueInst>(I) ||
      (GEP && GEP->hasAllConstantIndices());
  bool IsCopied =
      any_of(I.uses(), [&](const Use &U) { return needsVectorRegister(U); });
  return wordsOf(I) * ((IsFree ? 0 : 1) - (IsCopied ? 1 : 0));
}

ScalarWork::ScalarWork(Body &In, ArrayRef<const Argument *> Uniform) : In(In) {
  assert(Uniform.size() <= MaxParameters && "a set has no bit for each");
  for (const Argument &Param : In.function().args())
    if (Param.hasInRegAttr())
      Needs[&Param] = 0;
  for (auto [Bit, Param] : enumerate(Uniform))
    Needs[Param] = ParameterSet{1} << Bit;

  SmallVector<const Instruction *> Moved;
  for (const Instruction *I : In.screening().inOrder()) {
    std::optional<ParameterSet> Set = needsOf(*I);
    if (Set)
      Needs[I] = *Set;
    if (Set.value_or(0))
      Moved.push_back(I);
  }

  // An instruction's saving is split among the parameters that it needs, and is
  // lost if any is dropped. So drop those that do not pay, until a fixed point.
  Repaying = maskTrailingOnes<ParameterSet>(Uniform.size());
  for (ParameterSet Before = 0; Repaying != Before;) {
    Before = Repaying;
    SmallVector<double> Savings(Uniform.size());
    for (const Instruction *I : Moved) {
      ParameterSet Set = Needs.lookup(I);
      if (Set & ~Before)
        continue;
      double Share = static_cast<double>(savingAt(*I)) / popcount(Set);
      for (; Set; Set &= Set - 1)
        Savings[countr_zero(Set)] += Share;
    }
    for (auto [Param, Saving] : zip(Uniform, Savings))
      if (Saving <= wordsOf(*Param))
        Repaying &= ~Needs.lookup(Param);
  }
}

bool ScalarWork::repays(const Argument &Param) const {
  return Needs.lookup(&Param) & Repaying;
}

SmallVector<const Use *> ScalarWork::scalarUsesOf(const Argument &Param) const {
  SmallVector<const Use *> Uses;
  for (const Use &U : Param.uses())
    if (auto Known = Needs.find(U.getUser());
        Known != Needs.end() && !(Known->second & ~Repaying))
      Uses.push_back(&U);
  return Uses;
}

} // namespace attune
