#include "address-space/infer/AAPointerSpaces.h"

#include "address-space/SpaceContext.h"
#include "address-space/host/AAHostPointer.h"
#include "ir/Derivation.h"

#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

static const Use &addressReadBy(const Value &Reader) {
  if (const auto *Copy = dyn_cast<MemTransferInst>(&Reader))
    return Copy->getRawSourceUse();
  return cast<Instruction>(Reader).getOperandUse(0);
}

/// Whether \p At is a loaded pointer itself, not memory that it points to.
static bool readsPointerItself(const Position &At) {
  return At.isValue() && isa<LoadInst>(At.value()) &&
         !static_cast<const Step *>(At.detail())->Next;
}

SpaceSet AAPointerSpaces::takenFrom(Attributor &A, const Dependency &Input) {
  SpaceSet Spaces = Input.input<SpaceAttribute>().spaces();
  const Position &At = position();
  if (At.kind() == Position::Kind::Operand)
    return A.context<SpaceContext>().Tests.at(At.operand()).refine(Spaces);

  Edge::Kind How = Edge(Input).kind();
  if (How == Edge::ThroughInteger && Spaces.has(SpaceSet::Adrift))
    lose(cause::FromInteger, &At.value());
  if (How == Edge::ThroughArithmetic && Spaces.has(SpaceSet::Null))
    addOwn(Space::Global);
  if (How == Edge::AcrossLanes && Spaces.has(Space::Private) &&
      A.context<SpaceContext>().Target.sharesStacks())
    lose(cause::OtherLanesStack, &At.value(), SpaceSet::Elsewhere);
  if (Spaces.has(SpaceSet::Punned) && readsPointerItself(At)) {
    // Check, once the solver settles, that some write gave the pointer a space.
    A.postpone();
    Spaces = Spaces - SpaceSet::Punned;
  }
  if (How == Edge::Contents && Spaces.has(SpaceSet::Unknown)) {
    // The writers that we cannot see may all be the host. The answer arrives
    // with the next update.
    A.query<AAHostPointer>(
        Position::operand(*At.version(), addressReadBy(At.value())));
    return Spaces - SpaceSet::Unknown;
  }
  return Spaces;
}

/// Whether the pointer at \p At could be retyped along with its sources, so
/// that its narrow form takes no cast.
static bool followsItsSources(const Position &At, SpaceSet Spaces) {
  if (Spaces.has(SpaceSet::OutOfBounds))
    return false;
  if (!At.isValue() || isa<Argument>(At.value()))
    return At.version()->mayChangeSignature();
  if (!derivedFrom(At.value()).empty())
    return true;
  const auto *Call = dyn_cast<CallBase>(&At.value());
  return Call && definedCallee(*Call) && !returnedOperand(*Call);
}

Change AAPointerSpaces::update(Attributor &A, ChangedInputs Inputs) {
  SpaceSet Before = State;
  // The postponed update. If no write that TBAA allows gives the pointer a
  // space, it must have come from a write that TBAA ruled out.
  if (Inputs.empty() && State.pointsNowhere() && readsPointerItself(position()))
    lose(cause::OverwrittenByData, &position().value(), SpaceSet::Elsewhere);
  for (const Dependency *Input : Inputs) {
    SpaceSet Taken = takenFrom(A, *Input);
    State |= Taken;
  }
  if (State.has(Space::Private) && !path().Next &&
      !A.context<SpaceContext>().Target.mayCastToPrivate() &&
      !followsItsSources(position(), State))
    lose(cause::PrivateNeedsCast, position().subject(), SpaceSet::Elsewhere);
  return changedIf(State != Before);
}

} // namespace attune
