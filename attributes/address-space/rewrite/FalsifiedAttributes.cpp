#include "address-space/rewrite/FalsifiedAttributes.h"

#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

void FalsifiedAttributes::noteCastToGeneric(AddrSpaceCastInst &Cast) {
  Function &In = *Cast.getFunction();
  Space From = *spaceNumbered(Cast.getSrcAddressSpace());
  for (StringRef Name : Target->attributesFalsifiedByCast(In, From))
    Offenders[Name].push_back(&In);
}

/// Returns whether it met a function that may also be called indirectly.
static bool dropFromCallers(StringRef Name, SmallVectorImpl<Function *> &Work) {
  bool AddressIsTaken = false;
  SmallPtrSet<Function *, 16> Seen;
  while (!Work.empty()) {
    Function *F = Work.pop_back_val();
    if (!Seen.insert(F).second)
      continue;
    F->removeFnAttr(Name);
    for (Use &U : F->uses()) {
      auto *Call = dyn_cast<CallBase>(U.getUser());
      if (Call && Call->isCallee(&U)) {
        Call->removeFnAttr(Name);
        Work.push_back(Call->getFunction());
      } else {
        AddressIsTaken |= isCallableCC(F->getCallingConv());
      }
    }
  }
  return AddressIsTaken;
}

void FalsifiedAttributes::drop() {
  for (auto &[Name, Functions] : Offenders) {
    Module &M = *Functions.front()->getParent();
    if (dropFromCallers(Name, Functions))
      for (Function &F : M)
        F.removeFnAttr(Name);
  }
}

} // namespace attune
