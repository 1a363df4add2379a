#include "address-space/narrow/AAGenericValue.h"

#include "address-space/SpaceContext.h"
#include "address-space/narrow/AAAddressSpace.h"
#include "ir/Derivation.h"

#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace attune {

namespace {
/// `Needed` propagates from users, and `CastAtUse` from sources.
enum Role : uint8_t { AsUser, AsSource };
} // namespace

static bool failsRoundTripAlike(const Attributor &A, const Position &Self,
                                const Position &Other) {
  const GpuTarget &Target = A.context<SpaceContext>().Target;
  SpaceSet Spaces = spacesAt(A, Other);
  return Spaces.failsRoundTrip(Target) &&
         Spaces.onlySpace(Target) == spacesAt(A, Self).onlySpace(Target);
}

void AAGenericValue::addUser(Attributor &A, const Position &User) {
  if (failsRoundTripAlike(A, position(), User))
    A.query<AAGenericValue>(User, AsUser);
  else
    Needed = true;
}

void AAGenericValue::addUse(Attributor &A, const Use &U) {
  auto &Context = A.context<SpaceContext>();
  const Version &In = *position().version();
  const auto &User = *cast<Instruction>(U.getUser());
  if (AAAddressSpace::of(A, In).narrows(U))
    return;
  if (ArrayRef<Use> Sources = derivedFrom(User);
      &U >= Sources.begin() && &U < Sources.end())
    return addUser(A, Context.positionOf(In, User));
  if (isa<ReturnInst>(User))
    return addUser(A, Context.resultOf(In));

  const auto *Call = dyn_cast<CallBase>(&User);
  const Version *Callee = Call ? Context.Versions.callee(In, *Call) : nullptr;
  if (Callee && Call->isArgOperand(&U) &&
      U.getOperandNo() < Callee->function().arg_size())
    addUser(A, Context.positionOf(
                   *Callee, *Callee->function().getArg(U.getOperandNo())));
  else
    Needed = true;
}

void AAGenericValue::addSource(Attributor &A, const Position &Source) {
  if (!OutOfBounds || !spacesAt(A, Source).has(SpaceSet::OutOfBounds))
    return;
  if (failsRoundTripAlike(A, position(), Source))
    A.query<AAGenericValue>(Source, AsSource);
  else
    CastAtUse = true;
}

void AAGenericValue::addSource(Attributor &A, const Version &In,
                               const Use &Source) {
  // A constant is narrowed from its base, without a cast.
  if (!isa<Constant>(Source))
    addSource(A, A.context<SpaceContext>().positionOf(In, *Source.get()));
}

void AAGenericValue::initializeResult(Attributor &A) {
  auto &Context = A.context<SpaceContext>();
  const Version &Of = *position().version();
  if (!AAAddressSpace::of(A, Of).mayRetypeResult()) {
    Needed = true;
    return;
  }
  for (const CallSite &Site : Of.callers())
    addUser(A, Context.positionOf(*Site.Caller, Site.call()));
  for (const Use *Returned : returnedValuesOf(Of.function()))
    addSource(A, Of, *Returned);
}

void AAGenericValue::initializeValue(Attributor &A) {
  auto &Context = A.context<SpaceContext>();
  const Version &In = *position().version();
  const Value &V = position().value();
  for (const Use &U : V.uses())
    addUse(A, U);

  const auto *Call = dyn_cast<CallBase>(&V);
  if (const auto *Param = dyn_cast<Argument>(&V)) {
    Needed |= !AAAddressSpace::of(A, In).mayRetype(*Param);
    for (const CallSite &Site : In.callers())
      addSource(A, *Site.Caller,
                Site.call().getArgOperandUse(Param->getArgNo()));
  } else if (!derivedFrom(V).empty()) {
    for (const Use &Source : derivedFrom(V))
      addSource(A, In, Source);
  } else if (const Version *Callee =
                 Call ? Context.Versions.callee(In, *Call) : nullptr;
             Callee && spacesAt(A, Context.resultOf(*Callee))
                           .has(SpaceSet::OutOfBounds)) {
    addSource(A, Context.resultOf(*Callee));
  } else {
    CastAtUse = OutOfBounds;
  }
}

void AAGenericValue::settle() {
  // A parameter or result that stays generic has no narrow form to start from.
  CastAtUse |=
      OutOfBounds && Needed && position().kind() != Position::Kind::Value;
  Needed |= CastAtUse;
}

void AAGenericValue::initialize(Attributor &A) {
  OutOfBounds = spacesAt(A, position()).has(SpaceSet::OutOfBounds);
  if (position().isValue())
    initializeValue(A);
  else
    initializeResult(A);
  settle();
}

Change AAGenericValue::update(Attributor & /*A*/, ChangedInputs Inputs) {
  auto Before = std::pair(Needed, CastAtUse);
  for (const Dependency *Input : Inputs) {
    if (Input->label() == AsUser)
      Needed |= Input->input<AAGenericValue>().Needed;
    else
      CastAtUse |= Input->input<AAGenericValue>().CastAtUse;
  }
  settle();
  return changedIf(Before != std::pair(Needed, CastAtUse));
}

} // namespace attune
