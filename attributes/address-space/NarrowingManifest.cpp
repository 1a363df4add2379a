// Completes the edits that `AANarrowing` kept with what they need: the narrow
// forms of their pointers, and pins.

#include "address-space/AANarrowing.h"

#include "address-space/AAAddressSpace.h"
#include "address-space/AANarrowForm.h"
#include "address-space/Pinning.h"
#include "address-space/SpaceContext.h"
#include "attune/Attributor.h"
#include "driver/Derivation.h"

#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

SmallVector<AANarrowing::NarrowUse>
AANarrowing::narrowUses(const Attributor &A, const SpaceEdits &Final) const {
  SmallVector<NarrowUse> Uses;
  for (const auto *Kind : {&Final.Accesses, &Final.Tests})
    for (const auto &[Address, How] : *Kind)
      Uses.emplace_back(Address, How.To);
  for (const auto &[Compare, S] : Final.Comparisons)
    for (const Use &Operand : Compare->operands())
      Uses.emplace_back(&Operand, S);
  for (const auto &[Load, Arms] : Final.SplitLoads)
    for (auto [Arm, S] : zip(derivedFrom(*Load->getPointerOperand()), Arms))
      Uses.emplace_back(&Arm, S);
  for (auto [Call, Callee] : zip(version().facts().Calls, version().callees()))
    for (const auto &[Number, How] : of(A, *Callee).Edits.Parameters)
      Uses.emplace_back(&Call->getArgOperandUse(Number), How.To);
  if (Final.Result)
    for (const BasicBlock &Block : version().function())
      if (const auto *Return = dyn_cast<ReturnInst>(Block.getTerminator()))
        Uses.emplace_back(&Return->getOperandUse(0), Final.Result->To);
  return Uses;
}

/// Walks back from each operand that is to be narrow, for as long as the values
/// can be computed in that space.
void AANarrowing::allowNarrowForms(const Attributor &A,
                                   SpaceEdits &Final) const {
  auto &Context = A.context<SpaceContext>();
  SmallVector<NarrowUse> Work = narrowUses(A, Final);
  while (!Work.empty()) {
    auto [U, S] = Work.pop_back_val();
    const Value *V = U->get();
    // Dead code may use a `musttail` call, after which no cast can stand.
    const auto *Call = dyn_cast<CallInst>(V);
    if (isa<Constant>(V) || Final.NarrowForms.lookup(V) == S ||
        (Call && Call->isMustTailCall()))
      continue;
    Position At = Context.positionOf(version(), *V);
    SpaceSet Spaces = spacesAt(A, At);
    if (Spaces.onlySpace(Context.Target) != S) {
      // A write never moves above its condition.
      if (Context.positionOf(version(), *U) != At &&
          !isa<StoreInst, AtomicRMWInst, AtomicCmpXchgInst>(U->getUser()))
        Final.KnownByTest.push_back(U);
      continue;
    }

    if (Spaces.isLossy(Context.Target) && Spaces.has(SpaceSet::Wild))
      if (const auto *Form = A.lookup<AANarrowForm>(At);
          !Form || Form->isStranded())
        continue;
    Final.NarrowForms[V] = S;
    for (const Use &Source : derivedFrom(*V))
      Work.emplace_back(&Source, S);
  }
}

static void addDisjointMoves(SpaceEdits &Final) {
  SmallDenseMap<const Use *, unsigned> NewSpaces;
  for (const auto &[Address, How] : Final.Accesses) {
    const auto *Move = dyn_cast<MemMoveInst>(Address->getUser());
    if (!Move)
      continue;
    NewSpaces[Address] = numberOf(How.To);
    const Use &Other = Move->getArgOperandUse(1 - Address->getOperandNo());
    unsigned OtherSpace =
        NewSpaces.lookup_or(&Other, Other->getType()->getPointerAddressSpace());
    if (OtherSpace != GenericSpace && OtherSpace != numberOf(How.To))
      Final.DisjointMoves.push_back(Move);
  }
}

/// A converted parameter's accesses move to its calls, where more may be known.
/// Those conversions are in the plan by now, as they were seeded earlier.
void AANarrowing::addWriteBacks(const Attributor &A, const RewritePlan &Plan,
                                SpaceEdits &Final) const {
  auto &Context = A.context<SpaceContext>();
  for (auto [Call, Callee] :
       zip(version().facts().Calls, version().callees())) {
    for (const ConvertedParameter &Param : Plan.of(*Callee).Converted) {
      const Use &Operand = Call->getArgOperandUse(Param.Number);
      if (!isGenericPointer(Operand->getType()) ||
          of(A, *Callee).mayRetype(*Callee->function().getArg(Param.Number)))
        continue;
      SpaceSet Spaces = spacesAt(A, Context.positionOf(version(), Operand));
      std::optional<Space> Only = Spaces.onlySpace(Context.Target);
      if ((Only == Space::Global || Only == Space::Shared) &&
          !Spaces.isLossy(Context.Target) && mayRewrite())
        Final.Accesses.push_back(
            {&Operand, narrowingFor(Spaces, Context.Target)});
    }
  }
}

void AANarrowing::manifest(const Attributor &A) const {
  auto &Plan = A.context<RewritePlan>();
  SpaceEdits &Final = Plan.of(version());
  Final = Edits;
  if (A.context<SpaceContext>().Target.has(Defect::DroppedMemmove))
    addDisjointMoves(Final);
  addWriteBacks(A, Plan, Final);
  allowNarrowForms(A, Final);
  if (!version().facts().Frozen)
    addPins(A, version(), Final);
}

} // namespace attune
