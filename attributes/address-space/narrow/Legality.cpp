#include "address-space/narrow/Legality.h"

#include "address-space/infer/AAPointerSpaces.h"
#include "ir/Derivation.h"

#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

static Objection againstOperand(const Attributor &A, const Version &In,
                                const Use &Address) {
  auto &Context = A.context<SpaceContext>();
  const GpuTarget &Target = Context.Target;
  const auto &Access = *cast<Instruction>(Address.getUser());
  if (In.isFrozen())
    return cause::NotOptimized;
  SpaceSet Spaces = spacesAt(A, Context.positionOf(In, Address));
  std::optional<Space> Only = Spaces.onlySpace(Target);
  if (!Only)
    return Spaces.pointsNowhere() ? cause::PointsNowhere : cause::MixedSpaces;
  if (Access.isVolatile() && !Target.keepsVolatileIn(Access, *Only))
    return cause::Volatile;
  if (!Target.canAccessIn(Address, *Only))
    return cause::IllegalInSpace;
  if (!Target.hasFormIn(Access, *Only))
    return cause::UnsafeForIntrinsic;
  // The back end would drop a `memmove` that it narrows to two spaces.
  if (const auto &Left = Context.usesIn(In).LeftToBackEnd;
      !Left.empty() && !isa<MemMoveInst>(Access) &&
      Left.contains(&Context.Bases.of(*Address)))
    return cause::LeftToBackEnd;
  return {};
}

bool mustBecomeGlobal(const Attributor &A, const Version &In,
                      const Use &Address) {
  return A.context<SpaceContext>().Target.constantIsGlobal() &&
         !isa<CallBase>(Address.getUser()) &&
         againstOperand(A, In, Address) == cause::IllegalInSpace;
}

SmallVector<Space, 4> armsToSplit(const Attributor &A, const Version &In,
                                  const Use &Address) {
  auto &Context = A.context<SpaceContext>();
  if (!Context.usesIn(In).Splittable.contains(
          cast<Instruction>(Address.getUser())) ||
      againstOperand(A, In, Address) != cause::MixedSpaces)
    return {};
  SmallVector<Space, 4> Arms;
  for (const Use &Arm : derivedFrom(mergeUnder(Address))) {
    SpaceSet Spaces = spacesAt(A, Context.positionOf(In, Arm));
    std::optional<Space> Only = Spaces.onlySpace(Context.Target);
    if (!Only || (Spaces.has(SpaceSet::OutOfBounds) &&
                  Spaces.failsRoundTrip(Context.Target)))
      return {};
    Arms.push_back(*Only);
  }
  // A phi has its branches already.
  bool Pays =
      (is_contained(Arms, Space::Private) &&
       Context.Target.predicatesLoads()) ||
      (is_contained(Arms, Space::Shared) && isa<PHINode>(mergeUnder(Address)));
  if (!Pays || all_equal(Arms))
    return {};
  return Arms;
}

Objection againstNarrowing(const Attributor &A, const Version &In,
                           const Use &Address) {
  if (Objection Why = againstOperand(A, In, Address))
    return Why;
  const auto *Move = dyn_cast<MemMoveInst>(Address.getUser());
  const GpuTarget &Target = A.context<SpaceContext>().Target;
  if (!Move || !Target.has(Defect::DroppedMemmove))
    return {};
  const Use &Other = Move->getArgOperandUse(1 - Address.getOperandNo());
  bool OtherIsKnown =
      Target.isGenericPointer(Other->getType())
          ? !againstOperand(A, In, Other)
          : Target.spaceNumbered(Other->getType()->getPointerAddressSpace())
                .has_value();
  return OtherIsKnown ? Objection() : cause::MoveBetweenSpaces;
}

} // namespace attune
