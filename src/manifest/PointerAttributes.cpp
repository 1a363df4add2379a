#include "manifest/PointerAttributes.h"

#include "manifest/RewritePlan.h"

#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/DerivedTypes.h"

using namespace llvm;

namespace attune {

static AttributeMask lostAttributes(AttributeSet Had, const Narrowing &How) {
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
                                 unsigned Operand, const Narrowing &How) {
  return Attributes.removeParamAttributes(
      Context, Operand, lostAttributes(Attributes.getParamAttrs(Operand), How));
}

AttributeList retypedAttributes(AttributeList Attributes,
                                const FunctionType &Signature,
                                const SpaceEdits &Edits) {
  LLVMContext &Context = Signature.getContext();
  auto Narrow = [&](AttributeSet &Set, const Narrowing &How) {
    Set = Set.removeAttributes(Context, lostAttributes(Set, How));
  };
  SmallVector<AttributeSet> Parameters;
  for (auto [Number, Type] : enumerate(Signature.params())) {
    AttributeSet &Set =
        Parameters.emplace_back(Attributes.getParamAttrs(Number));
    if (Type != Signature.getReturnType())
      Set = Set.removeAttribute(Context, Attribute::Returned);
  }
  for (const auto &[Number, How] : Edits.Parameters)
    Narrow(Parameters[Number], How);
  AttributeSet Result = Attributes.getRetAttrs();
  if (Edits.Result)
    Narrow(Result, *Edits.Result);
  return AttributeList::get(Context, Attributes.getFnAttrs(), Result,
                            Parameters);
}

} // namespace attune
