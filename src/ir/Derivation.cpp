#include "ir/Derivation.h"

#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

bool isPointerMask(const Value &V) {
  const auto *Call = dyn_cast<IntrinsicInst>(&V);
  return Call && Call->getIntrinsicID() == Intrinsic::ptrmask;
}

ArrayRef<Use> derivedFrom(const Value &V) {
  if (isa<GetElementPtrInst>(V) || isPointerMask(V))
    return {cast<User>(V).op_begin(), 1};
  if (const auto *Phi = dyn_cast<PHINode>(&V))
    return {Phi->op_begin(), Phi->op_end()};
  if (const auto *Select = dyn_cast<SelectInst>(&V))
    return {Select->op_begin() + 1, 2};
  return {};
}

SmallVector<const Use *, 2> returnedValuesOf(const Function &F) {
  SmallVector<const Use *, 2> Operands;
  for (const BasicBlock &Block : F)
    if (const auto *Return = dyn_cast<ReturnInst>(Block.getTerminator()))
      Operands.push_back(&Return->getOperandUse(0));
  return Operands;
}

} // namespace attune
