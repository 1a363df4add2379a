#include "address-space/SpaceContext.h"

#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {
namespace {

/// Follows values of any type that may hold an address in constant memory.
class Walk {
public:
  void add(const Value &Holder) {
    if (Seen.insert(&Holder).second)
      Work.push_back(&Holder);
  }
  bool findsEscape();

private:
  bool escapesBy(const Use &U);
  bool escapesByCall(const CallBase &Call, const Use &U);
  bool escapesByResultOf(const Function &F);

  SmallPtrSet<const Value *, 32> Seen;
  SmallPtrSet<const Function *, 8> Returning;
  SmallVector<const Value *> Work;
};

} // namespace

bool Walk::escapesByResultOf(const Function &F) {
  if (!Returning.insert(&F).second)
    return false;
  if (!F.hasLocalLinkage() || F.hasAddressTaken())
    return true;
  for (const User *Call : F.users())
    add(*Call);
  return false;
}

bool Walk::escapesByCall(const CallBase &Call, const Use &U) {
  if (!Call.isArgOperand(&U) || isByValOperand(U))
    return false;
  const Function *Callee = definedCallee(Call);
  if (Callee && !Callee->isInterposable() &&
      U.getOperandNo() < Callee->arg_size()) {
    add(*Callee->getArg(U.getOperandNo()));
    return false;
  }
  if (U->getType()->isPointerTy() && Call.doesNotCapture(U.getOperandNo()) &&
      !Call.getType()->isPointerTy())
    return false;
  add(Call);
  return !Call.onlyReadsMemory() && !Call.isLaunderOrStripInvariantGroup();
}

bool Walk::escapesBy(const Use &U) {
  const User &By = *U.getUser();
  // Whoever loads an initializer may store it again.
  if (isa<GlobalVariable>(By))
    return !By.getName().starts_with("llvm.");
  if (isa<StoreInst, AtomicRMWInst, AtomicCmpXchgInst>(By))
    return U.getOperandNo() != isa<StoreInst>(By);
  if (const auto *Call = dyn_cast<CallBase>(&By))
    return escapesByCall(*Call, U);
  if (const auto *Return = dyn_cast<ReturnInst>(&By))
    return escapesByResultOf(*Return->getFunction());
  if (!isa<LoadInst, CmpInst>(By))
    add(By);
  return false;
}

bool Walk::findsEscape() {
  while (!Work.empty())
    for (const Use &U : Work.pop_back_val()->uses())
      if (escapesBy(U))
        return true;
  return false;
}

bool mayStoreConstantAddress(const Module &M) {
  Walk Addresses;
  for (const GlobalVariable &Variable : M.globals())
    if (numberingOf(M.getTargetTriple())
            .pointsTo(Variable.getType(), Space::Constant))
      Addresses.add(Variable);
  return Addresses.findsEscape();
}

} // namespace attune
