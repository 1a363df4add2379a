#include "by-value/Choices.h"

#include "by-value/AAOnlyRead.h"
#include "by-value/Reasons.h"
#include "by-value/Sources.h"
#include "callgraph/FunctionFacts.h"
#include "out-argument/usage/AAParameterUsage.h"
#include "target/Registers.h"

#include "llvm/IR/InstrTypes.h"

using namespace llvm;

namespace attune {

/// The largest struct that is passed whole, when any field may be needed.
constexpr uint64_t MaxBytesPassedWhole = 64;

static Objection againstNewSignature(const Version &V, const Argument &Param) {
  if (!V.mayChangeSignature() || V.facts().ReturnsTwice)
    return refusal::FixedSignature;
  if (Param.getType()->getPointerAddressSpace() !=
      V.function().getDataLayout().getAllocaAddrSpace())
    return refusal::SpecialParameter;
  bool AllAgree = all_of(V.callers(), [&](const CallSite &Site) {
    return hasPlainConvention(Site.call()) &&
           Site.call().getParamByValType(Param.getArgNo()) ==
               Param.getParamByValType();
  });
  return AllAgree ? Objection() : refusal::IncompatibleCall;
}

/// The operands that can stand for the copy that \p AA describes, if any.
static std::optional<SmallVector<OutputField, 0>>
operandsFor(const AAParameterUsage &AA) {
  const Argument &Param = AA.parameter();
  const DataLayout &Layout = Param.getParent()->getDataLayout();
  uint64_t Size = Param.getPassPointeeByValueCopySize(Layout);
  SmallVector<OutputField, 0> Fields;
  if (AA.refusal() || !AA.usage().IsExact) {
    if (Size > MaxBytesPassedWhole)
      return std::nullopt;
    for (const Shape::Part &Part : declaredPartsOf(Param, Size, Layout))
      Fields.push_back({Part.Offset, Part.Ty, Align(1), true, false});
    return Fields.empty() ? std::nullopt : std::optional(Fields);
  }
  // A read that is out of bounds may never run, but the caller's would.
  const Bytes &Needed = AA.usage().MayRead;
  if (!AA.usage().Untyped.empty() ||
      !(Needed - Bytes::range(0, std::min<uint64_t>(Size, Bytes::End))).empty())
    return std::nullopt;
  if (!Needed.empty() && AA.shape().cutIntoFields(Needed, Bytes(), Layout,
                                                  Param.getContext(), Fields))
    return std::nullopt;
  return Fields;
}

SmallVector<Passing, 0> choosePassing(const Attributor &A, const Version &V,
                                      Sources &Passed, KeptCopies &Refusals) {
  SmallVector<Passing, 0> Chosen;
  CallRegisters Free(V.function());
  auto Choose = [&](const Argument &Param) -> Objection {
    if (Objection Why = againstNewSignature(V, Param))
      return Why;
    Position At = Position::value(&V, Param);
    if (auto Fields = operandsFor(*A.lookup<AAParameterUsage>(At));
        Fields && canPass(*Fields, V.function()) &&
        convertWithin(Free, Param, *Fields)) {
      Chosen.push_back({&Param, Passing::AsOperands, std::move(*Fields), {}});
      return {};
    }
    if (!A.lookup<AAOnlyRead>(At)->holds())
      return copying::MayBeWritten;
    if (!A.lookup<AAOnlyRead>(At)->needsAddress())
      return refusal::NoRegisters;
    Passing Own{&Param, Passing::ByAddress, {}, {}};
    for (const CallSite &Site : V.callers())
      Own.Copying.push_back(!Passed.mayStandIn(Site, Param));
    if (Own.Copying.all())
      return copying::SourceMayChange;
    Chosen.push_back(std::move(Own));
    return {};
  };
  if (!V.callers().empty())
    for (const Argument &Param : copiesOf(V.function()))
      if (Objection Why = Choose(Param))
        Refusals.emplace_back(&Param, Why);
  return Chosen;
}

} // namespace attune
