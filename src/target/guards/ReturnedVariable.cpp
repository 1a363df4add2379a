// Where a callee always returns the address of one global, CodeGenPrepare puts
// the call's result in place of later uses of that address. A result is in
// VGPRs, so `llc` then rejects it as an `inreg` operand:
//
//   %t = call ptr addrspace(1) @getTable()        ; returns @table
//   call void @use(ptr addrspace(1) inreg @table) ; becomes inreg %t
//
// Attune passes `inreg` operands through readfirstlane, but a later pipeline
// folds a readfirstlane of a constant. It cannot if the operand is hidden.

#include "target/guards/Guards.h"
#include "target/guards/Hiding.h"

#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

/// Whether \p U may carry the address of a variable somewhere else.
static bool passesAddressOn(const Use &U) {
  if (isa<StoreInst, AtomicRMWInst, AtomicCmpXchgInst>(U.getUser()))
    return U.getOperandNo() != isa<StoreInst>(U.getUser());
  if (const auto *Holder = dyn_cast<Constant>(U.getUser()))
    return isa<GlobalValue>(Holder) ? !Holder->getName().starts_with("llvm.")
                                    : any_of(Holder->uses(), passesAddressOn);
  return !isa<LoadInst, GetElementPtrInst, ICmpInst>(U.getUser());
}

/// The pointer types of the globals whose address a call may return. A declared
/// function counts, as a link may bring its body.
static SmallPtrSet<const Type *, 4> typesOfReturnedVariables(const Module &M) {
  SmallPtrSet<const Type *, 4> Returned;
  for (const Function &F : M)
    if (F.getReturnType()->isPointerTy() && !F.isIntrinsic() && !F.use_empty())
      Returned.insert(F.getReturnType());
  SmallPtrSet<const Type *, 4> Types;
  for (const GlobalVariable &Variable : M.globals())
    if (Returned.contains(Variable.getType()) &&
        any_of(Variable.uses(), passesAddressOn))
      Types.insert(Variable.getType());
  return Types;
}

static bool isPassedInRegisters(const Use &U) {
  const auto *Call = dyn_cast<CallBase>(U.getUser());
  return Call && Call->isArgOperand(&U) &&
         Call->paramHasAttr(U.getOperandNo(), Attribute::InReg);
}

void guardReturnedVariables(Module &M, GuardLog &Log) {
  SmallPtrSet<const Type *, 4> Types = typesOfReturnedVariables(M);
  for (Function &F : M) {
    if (F.getIntrinsicID() != Intrinsic::amdgcn_readfirstlane ||
        !Types.contains(F.getReturnType()))
      continue;
    for (User *Read : F.users()) {
      Use &Operand = Read->getOperandUse(0);
      if (isHidden(*Operand) || none_of(Read->uses(), isPassedInRegisters))
        continue;
      hideOperand(Operand);
      Log.note(*cast<Instruction>(Read),
               "this operand may be an address that a function also returns");
    }
  }
}

} // namespace attune
