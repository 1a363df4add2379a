// Completes the edits of `AAAddressSpace` with narrow definitions and pins.

#include "address-space/narrow/AAAddressSpace.h"

#include "address-space/Reports.h"
#include "address-space/SpaceContext.h"
#include "address-space/infer/AAPointerSpaces.h"
#include "address-space/narrow/AAGenericValue.h"
#include "address-space/narrow/Legality.h"
#include "ir/Derivation.h"
#include "out-argument/AAConvertOutArgument.h"

#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

SmallVector<AAAddressSpace::NarrowUse>
AAAddressSpace::narrowUses(const Attributor &A, const SpaceEdits &Final) const {
  SmallVector<NarrowUse> Uses;
  for (const auto *Kind : {&Final.Accesses, &Final.Tests})
    for (const auto &[Address, How] : *Kind)
      Uses.emplace_back(Address, How.To);
  for (const auto &[Compare, S] : Final.Comparisons)
    for (const Use &Operand : Compare->operands())
      Uses.emplace_back(&Operand, S);
  for (const auto &[Load, Arms] : Final.SplitLoads)
    for (auto [Arm, S] :
         zip(derivedFrom(mergeUnder(Load->getOperandUse(0))), Arms))
      Uses.emplace_back(&Arm, S);
  for (auto [Call, Callee] : zip(version().facts().Calls, version().callees()))
    for (const auto &[Number, How] : of(A, *Callee).Edits.Parameters)
      if (How.To != Space::Private ||
          !A.context<SpaceContext>().KeepsPrivateGeneric)
        Uses.emplace_back(&Call->getArgOperandUse(Number), How.To);
  if (Final.Result)
    for (const Use *Returned : returnedValuesOf(version().function()))
      Uses.emplace_back(Returned, Final.Result->To);
  return Uses;
}

/// Walks back from each operand that is to be narrow, for as long as the values
/// can be computed in that space.
void AAAddressSpace::chooseNarrowDefinitions(const Attributor &A,
                                             SpaceEdits &Final) const {
  auto &Context = A.context<SpaceContext>();
  SmallVector<NarrowUse> Work = narrowUses(A, Final);
  while (!Work.empty()) {
    auto [U, S] = Work.pop_back_val();
    const Value *V = U->get();
    // Dead code may use a `musttail` call, but no cast may follow one.
    const auto *Call = dyn_cast<CallInst>(V);
    auto Known = Final.NarrowAtDefinition.find(V);
    if (isa<Constant>(V) ||
        (Known != Final.NarrowAtDefinition.end() && Known->second == S) ||
        (Call && Call->isMustTailCall()))
      continue;
    Position At = Context.positionOf(version(), *V);
    SpaceSet Spaces = spacesAt(A, At);
    if (Spaces.onlySpace(Context.Target) != S) {
      // A write needs no anchor: LLVM never hoists it above its condition.
      if (Context.positionOf(version(), *U) != At &&
          !isa<StoreInst, AtomicRMWInst, AtomicCmpXchgInst>(U->getUser()))
        Final.KnownByTest.push_back(U);
      continue;
    }

    if (Spaces.failsRoundTrip(Context.Target) &&
        Spaces.has(SpaceSet::OutOfBounds))
      if (const auto *Form = A.lookup<AAGenericValue>(At);
          !Form || Form->mustCastAtUse())
        continue;
    Final.NarrowAtDefinition[V] = S;
    ArrayRef<Use> Sources = derivedFrom(*V);
    if (const ConstantInt *Condition =
            isa<SelectInst>(V) ? Context.Operands.choiceOf(&version(), *V)
                               : nullptr) {
      Sources = Sources.slice(Condition->isZero(), 1);
      Final.PickedArms.push_back(&Sources.front());
    }
    for (const Use &Source : Sources)
      Work.emplace_back(&Source, S);
  }
}

static void addDisjointMoves(SpaceEdits &Final, const GpuTarget &Target) {
  SmallDenseMap<const Use *, unsigned> NewSpaces;
  for (const auto &[Address, How] : Final.Accesses) {
    const auto *Move = dyn_cast<MemMoveInst>(Address->getUser());
    if (!Move)
      continue;
    NewSpaces[Address] = Target.numberOf(How.To);
    const Use &Other = Move->getArgOperandUse(1 - Address->getOperandNo());
    unsigned OtherSpace =
        NewSpaces.lookup_or(&Other, Other->getType()->getPointerAddressSpace());
    if (OtherSpace != Target.genericSpace() &&
        OtherSpace != Target.numberOf(How.To))
      Final.DisjointMoves.push_back(Move);
  }
}

/// A converted out-argument is accessed in callers, which may know its space.
void AAAddressSpace::addWriteBacks(const Attributor &A,
                                   SpaceEdits &Final) const {
  auto &Context = A.context<SpaceContext>();
  for (auto [Call, Callee] :
       zip(version().facts().Calls, version().callees())) {
    for (auto [Param, Operand] : zip(Callee->function().args(), Call->args())) {
      if (!Context.Target.isGenericPointer(Operand->getType()) ||
          !AAConvertOutArgument::converts(A, *Callee, Param) ||
          of(A, *Callee).mayRetype(Param))
        continue;
      SpaceSet Spaces = spacesAt(A, Context.positionOf(version(), Operand));
      std::optional<Space> Only = Spaces.onlySpace(Context.Target);
      if ((Only == Space::Global || Only == Space::Shared) &&
          !Spaces.failsRoundTrip(Context.Target) && mayRewrite())
        Final.Accesses.push_back(
            {&Operand, newSpaceFor(Spaces, Context.Target)});
    }
  }
}

/// The back end cannot see through a pin, so nothing behind one is left to it.
void AAAddressSpace::addPinnedAccesses(const Attributor &A,
                                       SpaceEdits &Final) const {
  if (Final.Pinned.empty())
    return;
  auto &Context = A.context<SpaceContext>();
  size_t Before = Final.Accesses.size();
  for (const Use *Address : Context.usesIn(version()).Addresses)
    if (Final.Pinned.contains(&Context.Bases.of(**Address)) &&
        againstNarrowing(A, version(), *Address) == cause::LeftToBackEnd &&
        mayRewrite())
      Final.Accesses.push_back(
          {Address,
           newSpaceFor(spacesAt(A, Context.positionOf(version(), *Address)),
                       Context.Target)});
  if (Final.Accesses.size() != Before)
    chooseNarrowDefinitions(A, Final);
}

void AAAddressSpace::manifest(const Attributor &A) const {
  SpaceEdits &Final = A.context<SpacePlan>().of(version());
  Final = Edits;
  auto &Context = A.context<SpaceContext>();
  if (Context.KeepsPrivateGeneric)
    Final.withdraw(Space::Private);
  if (Context.Target.has(Defect::DroppedMemmove))
    addDisjointMoves(Final, Context.Target);
  addWriteBacks(A, Final);
  chooseNarrowDefinitions(A, Final);
  if (!version().isFrozen() && Context.Target.mayCastToPrivate())
    addPins(A, version(), Final);
  addPinnedAccesses(A, Final);
  reportEdits(Stage::of(A), version(), Final);
}

} // namespace attune
