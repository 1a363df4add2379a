// ArgumentPromotion passes an internal function the pointer that it would load,
// and leaves its memory effects as they are:
//
//   define internal void @mark(ptr %view) memory(write, argmem: read) {
//     %cell = load ptr, ptr %view       ; becomes a parameter,
//     store i32 7, ptr %cell            ; and so this a write to `argmem`
//
// LLVM infers no such effects, but a front end may state them. So whatever such
// a function may do to other memory, it is said to do to `argmem` too.

#include "ir/OffsetUses.h"
#include "target/guards/Guards.h"

#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

/// Promotion may start in a callee, so this follows \p Param into callees. It
/// says yes if there are more of them than are worth a look.
static bool mayYieldPointer(const Argument &Param) {
  constexpr size_t MaxParameters = 16;
  SmallSetVector<const Argument *, 4> Receivers;
  if (Param.getType()->isPointerTy())
    Receivers.insert(&Param);
  for (size_t Next = 0; Next != Receivers.size(); ++Next) {
    if (Next == MaxParameters)
      return true;
    const Argument &Pointer = *Receivers[Next];
    for (const OffsetUses::Entry &Each :
         OffsetUses(Pointer, Param.getParent()->getDataLayout()).Uses) {
      const User *By = Each.U->getUser();
      Type *Loaded = By->getType()->getScalarType();
      if (isa<LoadInst>(By) &&
          (Loaded->isPointerTy() || Loaded->isAggregateType()))
        return true;
      const auto *Call = dyn_cast<CallBase>(By);
      const Function *Callee = Call ? definedCallee(*Call) : nullptr;
      if (Callee && Each.U->getOperandNo() < Callee->arg_size())
        Receivers.insert(Callee->getArg(Each.U->getOperandNo()));
    }
  }
  return false;
}

static MemoryEffects widened(MemoryEffects Effects) {
  return Effects |
         MemoryEffects::argMemOnly(Effects.getModRef(IRMemLocation::Other));
}

void guardPromotedPointers(Module &M, GuardLog &Log) {
  for (Function &F : M) {
    if (!F.hasLocalLinkage() || F.hasOptNone())
      continue;
    auto IsTooNarrow = [](MemoryEffects Effects) {
      return widened(Effects) != Effects;
    };
    SmallVector<CallBase *> Calls;
    for (User *U : F.users())
      if (auto *Call = dyn_cast<CallBase>(U);
          Call && Call->getCalledFunction() == &F &&
          IsTooNarrow(Call->getAttributes().getMemoryEffects()))
        Calls.push_back(Call);
    if ((Calls.empty() && !IsTooNarrow(F.getMemoryEffects())) ||
        none_of(F.args(), mayYieldPointer))
      continue;
    if (F.hasFnAttribute(Attribute::Memory))
      F.setMemoryEffects(widened(F.getMemoryEffects()));
    for (CallBase *Call : Calls)
      Call->setMemoryEffects(widened(Call->getAttributes().getMemoryEffects()));
    Log.note(F, "a pointer that it loads may become a parameter");
  }
}

} // namespace attune
