#include "address-space/narrow/AAForbiddenSpaces.h"

#include "address-space/infer/AAPointerSpaces.h"
#include "address-space/narrow/Legality.h"
#include "attune/Transform.h"

#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

static bool mayBeNull(const Attributor &A, const Position &Pointer) {
  SpaceSet Spaces = spacesAt(A, Pointer);
  return Spaces.has(SpaceSet::Null) || mayBeUnsettled(A, Spaces);
}

static SpaceSet forbiddenBy(const Attributor &A, const Version &In,
                            const Use &U) {
  auto &Context = A.context<SpaceContext>();
  const GpuTarget &Target = Context.Target;
  const auto &User = *cast<Instruction>(U.getUser());
  if (const auto *Call = dyn_cast<CallBase>(&User)) {
    if (Call->isCallee(&U) ||
        (isa<MemMoveInst>(User) &&
         againstNarrowing(A, In, U) == cause::MoveBetweenSpaces))
      return SpaceSet::everySpace();
    // LLVM folds such a test once it sees the cast, and forgets about null.
    if (std::optional<Space> Tested = Target.spaceTestedBy(User))
      return Tested != Space::Global && mayBeNull(A, Context.positionOf(In, U))
                 ? *Tested
                 : SpaceSet();
  }
  SpaceSet Illegal;
  for (Space S : {Space::Constant, Space::Private, Space::Cluster})
    if (!Target.canAccessIn(U, S))
      Illegal |= S;
  if (Target.hasTargetRewriteHook(User))
    for (Space S : AllSpaces)
      if (!Target.hasFormIn(User, S))
        Illegal |= S;
  return Illegal;
}

/// The position of the value, not of the use: later passes follow a cast
/// regardless of a dominating space test.
static Position pointerOf(const Attributor &A, const Version &In,
                          const Use &U) {
  return A.context<SpaceContext>().positionOf(In, *U.get());
}

static bool isDecidedByCallers(const SpaceAttribute &Pointer) {
  Position::Kind Kind = Pointer.position().kind();
  return Kind == Position::Kind::Parameter ||
         (Kind == Position::Kind::Result && !Pointer.as<AAPointerSpaces>());
}

void AAForbiddenSpaces::solve(Attributor &A) {
  auto &Context = A.context<SpaceContext>();
  size_t First = A.attributes().size();
  Context.ForbiddenEverywhere = {};
  auto Seed = [&](const Version &V, const Use &U) {
    SpaceSet Forbidden = forbiddenBy(A, V, U);
    if (Forbidden == SpaceSet())
      return;
    SpaceSet Spaces = spacesAt(A, pointerOf(A, V, U));
    if (Spaces.has(Forbidden))
      A.seed<AAForbiddenSpaces>(Position::operand(V, U));
    if (mayBeUnsettled(A, Spaces))
      Context.ForbiddenEverywhere |= Forbidden;
  };
  for (const Version &V : Context.Versions.live())
    for (ArrayRef<const Use *> Kind : Context.usesIn(V).pointerOperands())
      for (const Use *U : Kind)
        Seed(V, *U);
  A.solve();
  for (const AbstractAttribute *AA : A.attributes().drop_front(First))
    if (const SpaceAttribute *Pointer = AA->as<AAForbiddenSpaces>()->pointer();
        Pointer && isDecidedByCallers(*Pointer) &&
        Pointer->spaces().isAmbiguous(Context.Target))
      Stage::of(A).keepCallersTogether(*Pointer->position().version());
}

SpaceSet AAForbiddenSpaces::of(const Attributor &A,
                               const SpaceAttribute &Pointer) {
  const auto *AA =
      A.lookup<AAForbiddenSpaces>(Pointer.position().withDetail(&Pointer));
  return A.context<SpaceContext>().ForbiddenEverywhere |
         (AA ? AA->Forbidden : SpaceSet());
}

void AAForbiddenSpaces::giveUp(Attributor &A) {
  A.context<SpaceContext>().ForbiddenEverywhere = Forbidden =
      SpaceSet::everySpace();
}

void AAForbiddenSpaces::passTo(Attributor &A,
                               const SpaceAttribute *Source) const {
  if (Source && Source->spaces().has(Forbidden))
    A.inform<AAForbiddenSpaces>(Source->position().withDetail(Source));
}

void AAForbiddenSpaces::initialize(Attributor &A) {
  if (pointer())
    return;
  const Version &In = *position().version();
  const Use &U = position().operand();
  Forbidden = forbiddenBy(A, In, U);
  passTo(A, A.lookup<AAPointerSpaces>(pointerOf(A, In, U)));
}

Change AAForbiddenSpaces::update(Attributor &A, ChangedInputs Inputs) {
  SpaceSet Before = Forbidden;
  for (const Dependency *User : Inputs)
    Forbidden |= User->input<AAForbiddenSpaces>().Forbidden;
  if (Forbidden == Before)
    return Change::No;
  for (const Dependency &Source : spaceInputsOf(*pointer()))
    if (Edge(Source).kind() != Edge::Address)
      passTo(A, &Source.input<SpaceAttribute>());
  // A call with a `returned` operand does not have its result as an input.
  auto &Context = A.context<SpaceContext>();
  const Position &At = position();
  if (const auto *Call =
          At.isValue() ? dyn_cast<CallBase>(&At.value()) : nullptr)
    if (const Version *Callee = Context.Versions.callee(*At.version(), *Call))
      passTo(A, A.lookup<AAPointerSpaces>(Context.resultOf(*Callee)));
  return Change::Yes;
}

} // namespace attune
