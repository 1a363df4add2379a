#include "uniform/ReturnedVariables.h"

#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace attune {

/// The value that \p U passes its address on to, if any. A function stands for
/// its result.
static const Value *heirOf(const Use &U) {
  const User *By = U.getUser();
  const auto *Call = dyn_cast<CallBase>(By);
  if (isa<Function>(U))
    return Call && Call->isCallee(&U) ? Call : nullptr;
  if (const auto *Return = dyn_cast<ReturnInst>(By))
    return Return->getFunction();
  if (const Function *Callee = Call ? Call->getCalledFunction() : nullptr)
    return U.getOperandNo() < Callee->arg_size()
               ? Callee->getArg(U.getOperandNo())
               : nullptr;
  return isa<PHINode, SelectInst, FreezeInst, AddrSpaceCastOperator>(By)
             ? By
             : nullptr;
}

ReturnedVariables::ReturnedVariables(const Module &M) {
  SmallVector<const Value *> Pending;
  DenseSet<const Type *> VariableTypes;
  for (const GlobalVariable &Variable : M.globals()) {
    VariableTypes.insert(Variable.getType());
    Pending.push_back(&Variable);
  }
  auto ReturnsVariableType = [&](const Function &F) {
    return !F.isDeclaration() && VariableTypes.contains(F.getReturnType());
  };
  if (none_of(M, ReturnsVariableType))
    return;

  while (!Pending.empty()) {
    const Value *Address = Pending.pop_back_val();
    if (const auto *F = dyn_cast<Function>(Address);
        F && ReturnsVariableType(*F))
      ReturnedTypes.insert(F->getReturnType());
    for (const Use &U : Address->uses())
      if (const Value *Heir = heirOf(U); Heir && Addresses.insert(Heir).second)
        Pending.push_back(Heir);
  }
}

} // namespace attune
