#include "address-space/rewrite/PointerAttributes.h"

#include "target/GpuTarget.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

static AttributeMask lostAttributes(AttributeSet Had, const NewSpace &How) {
  AttributeMask Lost;
  if (How.To == Space::Global)
    return Lost;
  // Outside global memory, 0 is a valid address.
  Lost.addAttribute(Attribute::NonNull);
  Lost.addAttribute(Attribute::DereferenceableOrNull);
  // And the generic null becomes all ones, or something unspecified.
  bool ExcludesNull = Had.hasAttribute(Attribute::Dereferenceable) ||
                      Had.hasAttribute(Attribute::NonNull);
  if (How.MayBeNullOrOutOfBounds && !ExcludesNull) {
    Lost.addAttribute(Attribute::Alignment);
    Lost.addAttribute(Attribute::NoUndef);
  }
  return Lost;
}

AttributeList narrowedAttributes(LLVMContext &Context, AttributeList Attributes,
                                 unsigned Operand, const NewSpace &How) {
  return Attributes.removeParamAttributes(
      Context, Operand, lostAttributes(Attributes.getParamAttrs(Operand), How));
}

Signature retypedSignature(FunctionType &Old, const SpaceEdits &Edits,
                           const GpuTarget &Target) {
  auto TypeFor = [&](NewSpace How) {
    return PointerType::get(Old.getContext(), Target.numberOf(How.To));
  };
  auto LossesOf = [](NewSpace How) {
    return [How](AttributeSet Had) { return lostAttributes(Had, How); };
  };
  Signature New(Old);
  for (const auto &[Number, How] : Edits.Parameters)
    New.retypeParameter(Number, TypeFor(How), LossesOf(How));
  if (Edits.Result)
    New.retypeResult(TypeFor(*Edits.Result), LossesOf(*Edits.Result));
  return New;
}

/// Returns whether a function that lost \p Name may also be called indirectly.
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

void dropFalsifiedAttributes(ArrayRef<Instruction *> Casts,
                             const GpuTarget &Target) {
  MapVector<StringRef, SmallVector<Function *>> Offenders;
  for (Instruction *Cast : Casts) {
    Space From = Target.spaceOfNarrow(Cast->getOperand(0)->getType());
    for (StringRef Name :
         Target.attributesFalsifiedByCast(*Cast->getFunction(), From))
      Offenders[Name].push_back(Cast->getFunction());
  }
  for (auto &[Name, Functions] : Offenders)
    if (dropFromCallers(Name, Functions))
      for (Function &F : *Casts.front()->getModule())
        F.removeFnAttr(Name);
}

} // namespace attune
