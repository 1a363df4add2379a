#include "out-argument/AAConvertOutArgument.h"

#include "ir/OffsetUses.h"
#include "ir/Releases.h"
#include "out-argument/CallSafety.h"
#include "out-argument/OutputContext.h"
#include "out-argument/Reports.h"
#include "out-argument/usage/AAParameterUsage.h"

#include "llvm/IR/DataLayout.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

namespace {
/// Dependency labels: a parameter that receives this object, the function's
/// `sret` parameter, and at `FirstCall + N` the object that call N passes.
enum Role : uint8_t { Receiver, HiddenResult, FirstCall };
} // namespace

const Value &objectPassedBy(const CallSite &Site, const Argument &Param) {
  int64_t Offset = 0;
  return baseOf(*Site.call().getArgOperand(Param.getArgNo()), Offset,
                Site.call().getDataLayout());
}

static std::optional<Position> variablePassedBy(const CallSite &Site,
                                                const Argument &Param) {
  const Value &Object = objectPassedBy(Site, Param);
  if (isa<AllocaInst>(Object) ||
      (isa<Argument>(Object) && !Site.Caller->callers().empty()))
    return Position::value(Site.Caller, Object);
  return std::nullopt;
}

bool AAConvertOutArgument::gainsAt(const Attributor &A, const CallSite &Site,
                                   const Argument &Param) {
  std::optional<Position> Object = variablePassedBy(Site, Param);
  return Object && A.lookup<AAConvertOutArgument>(*Object)->holds();
}

/// Whether SROA can handle \p U, at a constant offset from an alloca.
static bool isPlainAccess(const Use &U) {
  const auto &User = *cast<Instruction>(U.getUser());
  if (const auto *Call = dyn_cast<MemIntrinsic>(&User))
    return isa<MemCpyInst, MemSetInst>(Call) && U.getOperandNo() < 2 &&
           !Call->isVolatile() && isa<ConstantInt>(Call->getLength());
  if (isa<LoadInst>(User) ||
      (isa<StoreInst>(User) &&
       U.getOperandNo() == StoreInst::getPointerOperandIndex()))
    return !User.isVolatile() && !User.isAtomic();
  return marksVariable(User);
}

/// \p Size is unset for a parameter, whose uses `AAParameterUsage` has checked.
Objection AAConvertOutArgument::addUses(Attributor &A,
                                        std::optional<uint64_t> Size) {
  auto &Context = A.context<OutputContext>();
  const Version &In = *position().version();
  const DataLayout &Layout = In.function().getDataLayout();
  SmallVector<PassedObject> Passed;
  SmallVector<Shape::Part> Accesses;
  for (auto [U, Offset] : OffsetUses(position().value(), Layout).Uses) {
    std::optional<Position> Param =
        isByValOperand(*U) ? std::nullopt : receiverOf(In, *U);
    if (!Param && Size && !isPlainAccess(*U))
      return refusal::AddressObserved;
    if (isa<LoadInst, StoreInst>(U->getUser())) {
      Type *Ty = getLoadStoreType(U->getUser());
      uint64_t Length = Layout.getTypeStoreSize(Ty).getKnownMinValue();
      if (Length > Bytes::End ||
          !collectParts(Ty, Offset, Offset, Length, Layout, Accesses))
        return refusal::MixedTypes;
    }
    if (!Param)
      continue;
    if (Context.candidate(*Param).Refused)
      return refusal::CalleeKeepsPointer;
    Passed.push_back(
        {U, Offset, Context.candidate(*Param).Fields, Context.usageAt(*Param)});
    A.query<AAConvertOutArgument>(*Param, Receiver);
  }
  return keepsOldValues(Passed, Accesses, Layout)
             ? againstCopyingAtCalls(Context, Passed, Size)
             : refusal::MixedTypes;
}

/// Why \p Site, whose object is not promoted, prevents the conversion.
Objection AAConvertOutArgument::loseGainAt(Attributor &A,
                                           const CallSite &Site) const {
  if (A.context<OutputContext>().Asking == Question::WithClones &&
      A.context<OutputContext>().mayClone(*position().version()))
    return {};
  return againstLateStore(A, Site, cast<Argument>(position().value()));
}

Objection AAConvertOutArgument::initializeParameter(Attributor &A,
                                                    const Argument &Param) {
  auto &Context = A.context<OutputContext>();
  const Version &In = *position().version();
  const OutputContext::Candidate &Own = Context.candidate(position());
  if (Own.Refused)
    return Own.Refused;
  if (Objection OfUses = addUses(A, std::nullopt))
    return OfUses;

  for (auto [Index, Site] : enumerate(In.callers())) {
    if (!isCompatible(Context, Site, Own.Fields))
      return refusal::IncompatibleCall;
    if (std::optional<Position> Object = variablePassedBy(Site, Param)) {
      A.query<AAConvertOutArgument>(*Object, FirstCall + Index);
      ++Gains;
    } else if (Objection OfCall = loseGainAt(A, Site)) {
      return OfCall;
    }
  }
  if (any_of(Own.Fields, [](const OutputField &Field) { return Field.Out; }))
    for (const Argument &Other : In.function().args())
      if (Other.hasStructRetAttr() && &Other != &Param)
        A.query<AAConvertOutArgument>(Position::value(&In, Other),
                                      HiddenResult);
  bool Allowed = Gains && (Context.Asking != Question::Final || mayRewrite());
  return Allowed ? Objection() : refusal::NoGain;
}

void AAConvertOutArgument::initialize(Attributor &A) {
  const Version &In = *position().version();
  if (const auto *Param = dyn_cast<Argument>(&position().value())) {
    Refused = initializeParameter(A, *Param);
    return;
  }
  const auto &Variable = cast<AllocaInst>(position().value());
  std::optional<TypeSize> Size =
      Variable.getAllocationSize(Variable.getDataLayout());
  if (!Variable.isStaticAlloca() || Variable.isArrayAllocation() ||
      Variable.isSwiftError() || !Size || Size->isScalable() || In.isFrozen() ||
      In.facts().ReturnsTwice)
    Refused = refusal::AddressObserved;
  else
    Refused = addUses(A, Size->getFixedValue());
}

/// A specific objection to the last object makes a better remark than `NoGain`.
static Objection withoutAnyGain(const AAConvertOutArgument &LastObject) {
  Objection Why = LastObject.refusal();
  return Why == refusal::MayBeObserved || Why == refusal::MixedTypes
             ? Why
             : refusal::NoGain;
}

Change AAConvertOutArgument::update(Attributor &A, ChangedInputs Inputs) {
  if (!holds())
    return Change::No;
  // An input changes only when it fails, so `Gains` drops once for each call.
  for (const Dependency *Input : Inputs) {
    if (!holds() || Input->input<AAConvertOutArgument>().holds())
      continue;
    if (Input->label() == Receiver)
      Refused = refusal::CalleeKeepsPointer;
    else if (Input->label() == HiddenResult)
      Refused = refusal::ResultMustStayVoid;
    else if (--Gains == 0)
      Refused = withoutAnyGain(Input->input<AAConvertOutArgument>());
    else
      Refused = loseGainAt(
          A, position().version()->callers()[Input->label() - FirstCall]);
  }
  return changedIf(!holds());
}

void AAConvertOutArgument::manifest(const Attributor &A) const {
  if (!holds())
    return;
  ConversionEdits &Edits =
      A.context<ConversionPlan>().of(*position().version());
  if (const auto *Param = dyn_cast<Argument>(&position().value())) {
    auto &Context = A.context<OutputContext>();
    const OutputContext::Candidate &Own = Context.candidate(position());
    ConvertedParameter &New = Edits.Converted.emplace_back(ConvertedParameter{
        Param->getArgNo(),
        Own.Fields,
        Own.MayBeNull && Context.usageAt(position())->usage().TestsForNull,
        {}});
    for (const CallSite &Site : position().version()->callers())
      if (passesNull(Site, *Param) &&
          !Context.usageAt(position())->usage().NullIsAddress)
        New.NullAt.push_back(Site);
    reportConversion(Stage::of(A), *Param, Own.Fields);
  } else if (!inputs().empty()) {
    Edits.Promoted.push_back(cast<AllocaInst>(&position().value()));
  }
}

} // namespace attune
