// `amdgpu-attributor` lists in `!noalias.addrspace` the spaces that a generic
// pointer cannot reach. If it meets several objects of one space, it may put a
// space back on that list which it had taken off. The back end trusts the list
// when it lets a 64-bit atomic be a flat one, which fails on the stack.
//
// That pass sees more objects after Attune, so we hide the atomic's address.

#include "target/guards/Guards.h"
#include "target/guards/Hiding.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace attune {

bool excludesPrivate(const Instruction &Access) {
  const MDNode *Ranges = Access.getMetadata(LLVMContext::MD_noalias_addrspace);
  if (!Ranges)
    return false;
  auto Bound = [&](unsigned I) {
    return mdconst::extract<ConstantInt>(Ranges->getOperand(I))->getValue();
  };
  for (unsigned I = 0; I != Ranges->getNumOperands(); I += 2)
    if (ConstantRange(Bound(I), Bound(I + 1))
            .contains(APInt(32, NativeSpaces.numberOf(Space::Private))))
      return true;
  return false;
}

/// Whether \p Address has one object, whatever may yet be inlined.
static bool hasOneObject(const Value &Address) {
  const Value *Object = getUnderlyingObject(&Address);
  const auto *Param = dyn_cast<Argument>(Object);
  return isa<GlobalValue, AllocaInst>(Object) ||
         (Param && Param->getParent()->hasKernelCallingConv());
}

void guardExcludedPrivate(GuardedFunction &In, GuardLog &Log) {
  for (Instruction *Atomic : In.Atomics) {
    Use &Address = Atomic->getOperandUse(0);
    if (!NativeSpaces.isGenericPointer(Address->getType()) ||
        Atomic->getDataLayout().getTypeStoreSize(Atomic->getAccessType()) < 8 ||
        excludesPrivate(*Atomic) || isHidden(*Address) ||
        hasOneObject(*Address))
      continue;
    hideOperand(Address);
    Log.note(*Atomic, "this atomic may be to private memory");
  }
}

} // namespace attune
