#include "indirect-call/AACallTargets.h"

#include "address-space/SpaceContext.h"
#include "indirect-call/Reasons.h"

#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace attune {

/// Each costs a comparison, a branch and a copy of the call.
constexpr size_t MaxTargets = 8;

bool isPossibleCallee(const Function &F) {
  return !F.isDeclaration() && !F.isInterposable() && !isEntryPoint(F) &&
         !F.hasFnAttribute(Attribute::Naked);
}

/// Whether \p Pointer itself makes anything but null or a copy of its inputs.
static bool makesOtherPointer(const SpaceAttribute &Pointer) {
  const Position &At = Pointer.position();
  const Value *V = At.isValue() ? &At.value() : nullptr;
  bool IsOffset = isa_and_present<GEPOperator>(V) && !Pointer.path().Next;
  SpaceSet Made = Pointer.ownSpaces() - SpaceSet::Null - SpaceSet::Punned;
  return IsOffset || (Made != SpaceSet() && !isa_and_present<FreezeInst>(V));
}

void AACallTargets::initialize(Attributor &A) {
  const auto &Pointer =
      *static_cast<const SpaceAttribute *>(position().detail());
  const auto *F =
      position().isValue() ? dyn_cast<Function>(&position().value()) : nullptr;
  if (F && Pointer.ownSpaces() == SpaceSet::Elsewhere && !Pointer.path().Next) {
    if (isPossibleCallee(*F))
      add(*A.context<SpaceContext>().Versions.versionsOf(*F).front());
    else
      Why = calling::UnsuitableTarget;
  } else if (Pointer.spaces().has(SpaceSet::everySpace() | SpaceSet::Unknown) ||
             makesOtherPointer(Pointer)) {
    Why = calling::UnknownTarget;
  } else {
    for (const Dependency &Input : spaceInputsOf(Pointer))
      A.query<AACallTargets>(of(Input.input<SpaceAttribute>()), Input.label());
  }
}

void AACallTargets::add(const Version &Target) {
  if (position().kind() == Position::Kind::Operand)
    if (const auto *Call = dyn_cast<CallBase>(position().operand().getUser());
        Call && Call->isCallee(&position().operand()) &&
        (Call->getFunctionType() != Target.function().getFunctionType() ||
         Call->getCallingConv() != Target.function().getCallingConv()))
      Why = calling::UnsuitableTarget;

  auto *Place = partition_point(
      Targets, [&](const Version *V) { return V->number() < Target.number(); });
  if (Place != Targets.end() && *Place == &Target)
    return;
  if (Targets.size() == MaxTargets)
    Why = calling::TooManyTargets;
  else
    Targets.insert(Place, &Target);
}

Change AACallTargets::update(Attributor & /*A*/, ChangedInputs Inputs) {
  if (Why)
    return Change::No;
  size_t Before = Targets.size();
  for (const Dependency *Input : Inputs) {
    const auto &Source = Input->input<AACallTargets>();
    // The callee of a call that was assumed to have known targets.
    bool IsAssumption = Edge(*Input).kind() == Edge::Address;
    if (Source.Why)
      Why = IsAssumption ? calling::UnknownTarget : *Source.Why;
    else if (!IsAssumption)
      for (const Version *Target : Source.Targets)
        add(*Target);
  }
  return changedIf(Why || Targets.size() != Before);
}

void AACallTargets::printState(raw_ostream &OS) const {
  if (Why)
    OS << Why->Name;
  else
    interleaveComma(Targets, OS,
                    [&](const Version *V) { OS << V->function().getName(); });
}

} // namespace attune
