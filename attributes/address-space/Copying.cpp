#include "address-space/Copying.h"

#include "driver/FunctionFacts.h"

#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

bool mayBeInlined(const Function &F) {
  return !isKernel(F) && !F.hasFnAttribute(Attribute::NoInline);
}

bool isPin(const Value *V) {
  const auto *I = dyn_cast<Instruction>(V);
  return I && I->isLaunderOrStripInvariantGroup();
}

Copying::Copying(const Value &Object) {
  SmallVector<const Use *> Work(make_pointer_range(Object.uses()));
  while (!Work.empty()) {
    const Use &U = *Work.pop_back_val();
    const auto &User = *cast<Instruction>(U.getUser());
    const auto *Call = dyn_cast<CallBase>(&User);
    if (isa<GetElementPtrInst, AddrSpaceCastInst>(User))
      append_range(Work, make_pointer_range(User.uses()));
    else if (isPin(&User))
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
  }
}

bool CopyingTable::isBestLeftToBackEnd(const Value &Object) {
  if (const auto *Param = dyn_cast<Argument>(&Object))
    return Param->hasByValAttr() && mayBeInlined(*Param->getParent());
  const Copying &Seen = of(Object);
  return !Seen.IsPinned && !Seen.IsStoredTo &&
         any_of(Seen.Passed, [](const Use *Operand) {
           const Function *Callee =
               definedCallee(*cast<CallBase>(Operand->getUser()));
           return !Callee || Callee->isInterposable();
         });
}

} // namespace attune
