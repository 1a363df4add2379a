#include "address-space/Legality.h"

#include "address-space/AAAddressSpace.h"
#include "driver/Derivation.h"

#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

static bool isDecidedByCallers(const SpaceAttribute &Pointer) {
  Position::Kind Kind = Pointer.position().kind();
  return Kind == Position::Kind::Parameter ||
         (Kind == Position::Kind::Result && !Pointer.as<AAAddressSpace>());
}

Legality::Legality(const Attributor &A)
    : A(A), Context(A.context<SpaceContext>()),
      Mixed(llvm::size(Context.Versions.originals())) {
  for (const Version &V : Context.Versions.live()) {
    const GenericUses &Uses = Context.usesIn(V);
    for (const Use *Address : Uses.Addresses)
      forbid(V, *Address, illegalAt(V, *Address));
    for (const Use *Callee : Uses.Called)
      forbid(V, *Callee, SpaceSet::everySpace());
    // LLVM folds such a test once it sees the cast, and forgets about null.
    for (const Use *Pointer : Uses.Tested)
      if (spacesAt(A, Context.positionOf(V, *Pointer)).has(SpaceSet::Null))
        forbid(V, *Pointer, *Context.Target.spaceTestedBy(*Pointer->getUser()));
  }
  for (const SpaceAttribute *Pointer : make_first_range(Forbidden))
    if (isDecidedByCallers(*Pointer) &&
        Pointer->spaces().isAmbiguous(Context.Target))
      Mixed.set(Pointer->position().version()->functionNumber());
}

SpaceSet Legality::illegalAt(const Version &In, const Use &Address) const {
  SpaceSet Illegal;
  for (Space S : {Space::Constant, Space::Private})
    if (!Context.Target.canAccessIn(Address, S))
      Illegal |= S;
  if (const auto &Access = *cast<Instruction>(Address.getUser());
      Context.Target.rewritesItself(Access))
    for (Space S : AllSpaces)
      if (!Context.Target.hasFormIn(Access, S))
        Illegal |= S;
  if (isa<MemMoveInst>(Address.getUser()) &&
      againstNarrowing(In, Address) == Cause::MoveBetweenSpaces)
    return SpaceSet::everySpace();
  return Illegal;
}

void Legality::forbid(const Version &In, const Use &U, SpaceSet Spaces) {
  if (Spaces == SpaceSet())
    return;
  // The value, not the use: a test of its space does not stop a later pass.
  const auto *Root = A.lookup<AAAddressSpace>(Context.positionOf(In, *U.get()));
  SmallVector<const SpaceAttribute *> Work;
  auto Visit = [&](const SpaceAttribute *Pointer) {
    if (!Pointer || !Pointer->spaces().has(Spaces))
      return;
    SpaceSet &Known = Forbidden[Pointer];
    if (std::exchange(Known, Known | Spaces) != Known)
      Work.push_back(Pointer);
  };
  Visit(Root);
  while (!Work.empty()) {
    const SpaceAttribute &Pointer = *Work.pop_back_val();
    for (const Dependency &Input : spaceInputsOf(Pointer))
      if (Edge(Input).kind() != Edge::Address)
        Visit(&Input.input<SpaceAttribute>());
    // A call with a `returned` operand does not have its result as an input.
    const Position &At = Pointer.position();
    if (const auto *Call =
            At.isValue() ? dyn_cast<CallBase>(&At.value()) : nullptr)
      if (const Version *Callee = Context.Versions.callee(*At.version(), *Call))
        Visit(A.lookup<AAAddressSpace>(Context.resultOf(*Callee)));
  }
}

Cause Legality::againstOperand(const Version &In, const Use &Address) const {
  const GpuTarget &Target = Context.Target;
  const auto &Access = *cast<Instruction>(Address.getUser());
  if (In.facts().Frozen)
    return Cause::NotOptimized;
  SpaceSet Spaces = spacesAt(A, Context.positionOf(In, Address));
  std::optional<Space> Only = Spaces.onlySpace(Target);
  if (!Only)
    return Spaces.pointsNowhere() ? Cause::PointsNowhere : Cause::MixedSpaces;
  if (Access.isVolatile() && !Target.keepsVolatileIn(Access, *Only))
    return Cause::Volatile;
  if (!Target.canAccessIn(Address, *Only))
    return Cause::IllegalInSpace;
  if (!Target.hasFormIn(Access, *Only))
    return Cause::UnsafeForIntrinsic;
  // The back end would drop a `memmove` that it narrows to two spaces.
  if (const auto &Left = Context.usesIn(In).LeftToBackEnd;
      !Left.empty() && !isa<MemMoveInst>(Access) &&
      Left.contains(Address->stripInBoundsOffsets()))
    return Cause::LeftToBackEnd;
  return Cause::None;
}

SmallVector<Space, 4> Legality::armsToSplit(const Version &In,
                                            const Use &Address) const {
  if (!Context.usesIn(In).Splittable.contains(
          cast<Instruction>(Address.getUser())) ||
      againstOperand(In, Address) != Cause::MixedSpaces)
    return {};
  SmallVector<Space, 4> Arms;
  for (const Use &Arm : derivedFrom(*Address)) {
    SpaceSet Spaces = spacesAt(A, Context.positionOf(In, Arm));
    std::optional<Space> Only = Spaces.onlySpace(Context.Target);
    if (!Only || (Spaces.has(SpaceSet::Wild) && Spaces.isLossy(Context.Target)))
      return {};
    Arms.push_back(*Only);
  }
  if (!is_contained(Arms, Space::Private) || all_equal(Arms))
    return {};
  return Arms;
}

Cause Legality::againstNarrowing(const Version &In, const Use &Address) const {
  if (Cause Why = againstOperand(In, Address); Why != Cause::None)
    return Why;
  const auto *Move = dyn_cast<MemMoveInst>(Address.getUser());
  if (!Move || !Context.Target.has(Defect::DroppedMemmove))
    return Cause::None;
  const Use &Other = Move->getArgOperandUse(1 - Address.getOperandNo());
  bool OtherIsKnown =
      isGenericPointer(Other->getType())
          ? againstOperand(In, Other) == Cause::None
          : spaceNumbered(Other->getType()->getPointerAddressSpace())
                .has_value();
  return OtherIsKnown ? Cause::None : Cause::MoveBetweenSpaces;
}

} // namespace attune
