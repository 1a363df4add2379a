#include "address-space/narrow/CopyUses.h"

#include "callgraph/FunctionFacts.h"
#include "ir/Derivation.h"

#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

bool isPin(const Value *V) {
  const auto *I = dyn_cast<Instruction>(V);
  return I && I->isLaunderOrStripInvariantGroup();
}

static bool allowsSplitting(const Use &U) {
  const auto &User = *cast<Instruction>(U.getUser());
  if (const auto *Step = dyn_cast<GetElementPtrInst>(&User))
    return Step->hasAllConstantIndices();
  if (const auto *Call = dyn_cast<MemIntrinsic>(&User))
    return isa<ConstantInt>(Call->getLength()) && !Call->isVolatile() &&
           !isa<MemMoveInst>(Call);
  if (isa<LoadInst>(User) ||
      (isa<StoreInst>(User) &&
       U.getOperandNo() == StoreInst::getPointerOperandIndex()))
    return !User.isVolatile();
  return User.isLifetimeStartOrEnd();
}

CopyUses::CopyUses(const Value &Object) {
  walkUses(Object, [&](const Use &U) {
    const auto &User = *cast<Instruction>(U.getUser());
    const auto *Call = dyn_cast<CallBase>(&User);
    IsSplittable &= allowsSplitting(U);
    if (isPin(&User))
      IsPinned = true;
    else if (isa<StoreInst>(User))
      IsStoredTo |= U.getOperandNo() == StoreInst::getPointerOperandIndex();
    else if (isa<MemTransferInst>(User) && U.getOperandNo() == 0)
      Copies.push_back(cast<MemTransferInst>(&User));
    else if (isa<MemTransferInst>(User))
      IsCopiedFrom = true;
    else if (Call && !isa<IntrinsicInst>(Call) && !isByValOperand(U) &&
             (!definedCallee(*Call) || mayBeInlined(*definedCallee(*Call))))
      Passed.push_back(&U);
    return isa<GetElementPtrInst, AddrSpaceCastInst>(User);
  });
}

bool CopyUsesCache::isBestLeftToBackEnd(const Value &Object) {
  if (const auto *Param = dyn_cast<Argument>(&Object))
    return Param->hasByValAttr() && mayBeInlined(*Param->getParent());
  const CopyUses &Seen = of(Object);
  if (Seen.IsSplittable && !Seen.Copies.empty())
    return true;
  return !Seen.IsPinned && !Seen.IsStoredTo &&
         any_of(Seen.Passed, [](const Use *Operand) {
           const Function *Callee =
               definedCallee(*cast<CallBase>(Operand->getUser()));
           return !Callee || Callee->isInterposable();
         });
}

} // namespace attune
