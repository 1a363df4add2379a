#include "address-space/rewrite/PointerAttributes.h"

#include "address-space/rewrite/SpaceEdits.h"

#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/DerivedTypes.h"

using namespace llvm;

namespace attune {

static AttributeMask lostAttributes(AttributeSet Had, const NewSpace &How) {
  AttributeMask Lost;
  if (How.To == Space::Global)
    return Lost;
  // Address 0 is an ordinary address here.
  Lost.addAttribute(Attribute::NonNull);
  Lost.addAttribute(Attribute::DereferenceableOrNull);
  // And the generic null becomes all ones, or something unspecified.
  bool ExcludesNull = Had.hasAttribute(Attribute::Dereferenceable) ||
                      Had.hasAttribute(Attribute::NonNull);
  if (How.MayBeNull && !ExcludesNull) {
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

Signature retypedSignature(FunctionType &Old, const SpaceEdits &Edits) {
  auto TypeFor = [&](NewSpace How) {
    return PointerType::get(Old.getContext(), numberOf(How.To));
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

} // namespace attune
