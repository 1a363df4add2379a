#include "address-space/GenericUses.h"

#include "address-space/Guards.h"
#include "driver/FunctionFacts.h"
#include "manifest/NarrowForms.h"

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

static SmallVector<int, 2> addressOperandsOf(const IntrinsicInst &Call,
                                             const TargetFacts &Target) {
  if (isa<MemTransferInst>(Call))
    return {0, 1};
  if (isa<MemSetInst>(Call))
    return {0};
  switch (Call.getIntrinsicID()) {
  case Intrinsic::masked_load:
  case Intrinsic::masked_gather:
  case Intrinsic::prefetch:
    return {0};
  case Intrinsic::masked_store:
  case Intrinsic::masked_scatter:
    return {1};
  default:
    SmallVector<int, 2> Numbers;
    if (Call.getCalledFunction()->isTargetIntrinsic())
      Target.info().collectFlatAddressOperands(Numbers, Call.getIntrinsicID());
    return Numbers;
  }
}

static bool isFragile(const Instruction &I) {
  if (const auto *GEP = dyn_cast<GetElementPtrInst>(&I);
      GEP && !GEP->isInBounds())
    return true;
  if (isa<CallInst>(I))
    return !derivedFrom(I).empty();
  return any_of(derivedFrom(I), [](const Use &U) {
    return isa<UndefValue>(U) ||
           (isa<Constant>(U) && cast<Constant>(U)->isNullValue());
  });
}

/// The back end sees the space of an alloca, and of a cast in the call's block.
void GenericUses::addByValOperands(const CallBase &Call) {
  for (const Use &Operand : Call.args()) {
    if (!isByValOperand(Operand) || !isGenericPointer(Operand->getType()) ||
        isa<AllocaInst>(Operand) || Call.isMustTailCall())
      continue;
    const auto *Param = dyn_cast<Argument>(Operand);
    const auto *Cast = dyn_cast<AddrSpaceCastInst>(Operand);
    if (Param && Param->hasByValAttr()) {
      if (!Call.getParent()->isEntryBlock())
        PassedOn.insert(Param);
    } else if (!isa<Constant>(Operand) &&
               (!Cast || Cast->getParent() != Call.getParent())) {
      Addresses.push_back(&Operand);
    }
  }
}

void GenericUses::addSplittableLoads(const BasicBlock &Block) {
  for (const Instruction &I : reverse(Block)) {
    // These must stay in their block.
    if (isa<AllocaInst, ConvergenceControlInst>(I))
      return;
    const auto *Load = dyn_cast<LoadInst>(&I);
    if (Load && Load->isSimple() &&
        isa<SelectInst>(Load->getPointerOperand()) &&
        Load->getPointerOperand()->hasOneUse() &&
        !Load->getType()->isPtrOrPtrVectorTy())
      Splittable.insert(Load);
  }
}

GenericUses::GenericUses(const Function &F, const TargetFacts &Target) {
  auto Add = [](std::vector<const Use *> &To, const Use &U) {
    if (isGenericPointer(U->getType()))
      To.push_back(&U);
  };
  for (const Instruction &I : instructions(F)) {
    if (isa<LoadInst, AtomicRMWInst, AtomicCmpXchgInst>(I)) {
      Add(Addresses, I.getOperandUse(0));
    } else if (isa<StoreInst>(I)) {
      Add(Addresses, I.getOperandUse(StoreInst::getPointerOperandIndex()));
    } else if (const auto *Compare = dyn_cast<ICmpInst>(&I)) {
      if (isGenericPointer(Compare->getOperand(0)->getType()))
        Comparisons.push_back(Compare);
    } else if (spaceTestedBy(I)) {
      Add(Tested, I.getOperandUse(0));
    } else if (isGenericPointer(I.getType()) && isFragile(I)) {
      Fragile.push_back(&I);
    } else if (const auto *Known = dyn_cast<IntrinsicInst>(&I)) {
      for (int Number : addressOperandsOf(*Known, Target))
        Add(Addresses, I.getOperandUse(Number));
    } else if (const auto *Call = dyn_cast<CallBase>(&I)) {
      if (Call->isIndirectCall())
        Add(Called, Call->getCalledOperandUse());
      if (Target.readsByValAtCall())
        addByValOperands(*Call);
    }
  }
  if (Target.predicatesLoads())
    for (const BasicBlock &Block : F)
      addSplittableLoads(Block);
}

} // namespace attune
