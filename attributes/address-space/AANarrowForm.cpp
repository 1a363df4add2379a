#include "address-space/AANarrowForm.h"

#include "address-space/AANarrowing.h"
#include "address-space/SpaceContext.h"
#include "driver/Derivation.h"

#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace attune {

namespace {
/// Being observed spreads from users, and being stranded from sources.
enum Role : uint8_t { AsUser, AsSource };
} // namespace

/// Whether \p Other is lossy, and in the same space as \p Self.
static bool isLossyAlike(const Attributor &A, const Position &Self,
                         const Position &Other) {
  const GpuTarget &Target = A.context<SpaceContext>().Target;
  SpaceSet Spaces = spacesAt(A, Other);
  return Spaces.isLossy(Target) &&
         Spaces.onlySpace(Target) == spacesAt(A, Self).onlySpace(Target);
}

void AANarrowForm::addUser(Attributor &A, const Position &User) {
  if (isLossyAlike(A, position(), User))
    A.query<AANarrowForm>(User, AsUser);
  else
    Observed = true;
}

void AANarrowForm::addUse(Attributor &A, const Use &U) {
  auto &Context = A.context<SpaceContext>();
  const Version &In = *position().version();
  const auto &User = *cast<Instruction>(U.getUser());
  if (AANarrowing::of(A, In).narrows(U))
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
    Observed = true;
}

void AANarrowForm::addSource(Attributor &A, const Position &Source) {
  if (!Wild || !spacesAt(A, Source).has(SpaceSet::Wild))
    return;
  if (isLossyAlike(A, position(), Source))
    A.query<AANarrowForm>(Source, AsSource);
  else
    Stranded = true;
}

void AANarrowForm::addSource(Attributor &A, const Version &In,
                             const Use &Source) {
  // A constant is narrowed from its base, without a cast.
  if (!isa<Constant>(Source))
    addSource(A, A.context<SpaceContext>().positionOf(In, *Source.get()));
}

void AANarrowForm::initializeResult(Attributor &A) {
  auto &Context = A.context<SpaceContext>();
  const Version &Of = *position().version();
  if (!AANarrowing::of(A, Of).mayRetypeResult()) {
    Observed = true;
    return;
  }
  for (const CallSite &Site : Of.callers())
    addUser(A, Context.positionOf(*Site.Caller, Site.call()));
  for (const BasicBlock &Block : Of.function())
    if (const auto *Return = dyn_cast<ReturnInst>(Block.getTerminator()))
      addSource(A, Of, Return->getOperandUse(0));
}

void AANarrowForm::initializeValue(Attributor &A) {
  auto &Context = A.context<SpaceContext>();
  const Version &In = *position().version();
  const Value &V = position().value();
  for (const Use &U : V.uses())
    addUse(A, U);

  const auto *Call = dyn_cast<CallBase>(&V);
  if (const auto *Param = dyn_cast<Argument>(&V)) {
    Observed |= !AANarrowing::of(A, In).mayRetype(*Param);
    for (const CallSite &Site : In.callers())
      addSource(A, *Site.Caller,
                Site.call().getArgOperandUse(Param->getArgNo()));
  } else if (!derivedFrom(V).empty()) {
    for (const Use &Source : derivedFrom(V))
      addSource(A, In, Source);
  } else if (const Version *Callee =
                 Call ? Context.Versions.callee(In, *Call) : nullptr;
             Callee &&
             spacesAt(A, Context.resultOf(*Callee)).has(SpaceSet::Wild)) {
    addSource(A, Context.resultOf(*Callee));
  } else {
    Stranded = Wild;
  }
}

void AANarrowForm::settle() {
  // A parameter or result that stays generic has no narrow form to start from.
  Stranded |= Wild && Observed && position().kind() != Position::Kind::Value;
  Observed |= Stranded;
}

void AANarrowForm::initialize(Attributor &A) {
  Wild = spacesAt(A, position()).has(SpaceSet::Wild);
  if (position().isValue())
    initializeValue(A);
  else
    initializeResult(A);
  settle();
}

Change AANarrowForm::update(Attributor & /*A*/, ChangedInputs Inputs) {
  auto Before = std::pair(Observed, Stranded);
  for (const Dependency *Input : Inputs) {
    if (Input->label() == AsUser)
      Observed |= Input->input<AANarrowForm>().Observed;
    else
      Stranded |= Input->input<AANarrowForm>().Stranded;
  }
  settle();
  return changedIf(Before != std::pair(Observed, Stranded));
}

} // namespace attune
