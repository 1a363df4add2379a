// The edits that `AAAddressSpace` starts with: all that the spaces allow.

#include "address-space/narrow/AAAddressSpace.h"

#include "address-space/infer/AAPointerSpaces.h"
#include "address-space/narrow/AAForbiddenSpaces.h"
#include "address-space/narrow/AAGenericValue.h"
#include "address-space/narrow/Legality.h"
#include "target/guards/Guards.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace attune {

/// A larger copy would take more instructions than it improves.
constexpr uint64_t MaxCopiedBytes = 32;

static bool gainsFromExcludingPrivate(const Instruction &Access,
                                      SpaceSet Spaces) {
  return !isa<CallBase>(Access) && Spaces.isKnown() &&
         !Spaces.pointsNowhere() && !Spaces.has(Space::Private) &&
         !excludesPrivate(Access);
}

void AAAddressSpace::improveGenericAccess(Attributor &A, const Use &Address,
                                          SpaceSet Spaces) {
  const auto &Access = *cast<Instruction>(Address.getUser());
  if (mustBecomeGlobal(A, version(), Address)) {
    if (mayRewrite())
      Edits.Accesses.push_back(
          {&Address, {Space::Global, /*MayBeNullOrOutOfBounds=*/true}});
  } else if (auto Arms = armsToSplit(A, version(), Address); !Arms.empty()) {
    if (mayRewrite())
      Edits.SplitLoads.push_back({cast<LoadInst>(&Access), Arms});
  } else if (A.context<SpaceContext>().Target.gainsFromExcludedSpaces() &&
             gainsFromExcludingPrivate(Access, Spaces) && mayRewrite()) {
    Edits.NeverPrivate.push_back(&Access);
  }
}

/// Once a `byval` parameter's address is taken, ptxas copies it to the stack
/// and it is read as generic. An explicit copy to an alloca is read as private.
void AAAddressSpace::chooseByValCopies(Attributor &A) {
  auto &Context = A.context<SpaceContext>();
  if (version().function().hasKernelCallingConv() || !Context.InfersPrivate ||
      !Context.Target.hasGenericAllocas())
    return;
  for (const Argument *Param : Context.usesIn(version()).ForwardedByVal)
    if (Param->getPassPointeeByValueCopySize(Context.Layout) <=
            MaxCopiedBytes &&
        mayRewrite())
      Edits.CopiedParameters.push_back(Param->getArgNo());
}

void AAAddressSpace::chooseAccesses(Attributor &A) {
  auto &Context = A.context<SpaceContext>();
  const GpuTarget &Target = Context.Target;
  const User *Last = nullptr;
  bool Allowed = false;
  Edits.Accesses.reserve(Context.usesIn(version()).Addresses.size());
  for (const Use *Address : Context.usesIn(version()).Addresses) {
    const auto &Access = *cast<Instruction>(Address->getUser());
    SpaceSet Spaces = spacesAt(A, Context.positionOf(version(), *Address));
    if (againstNarrowing(A, version(), *Address)) {
      improveGenericAccess(A, *Address, Spaces);
      continue;
    }
    // Ask once per instruction: a `memmove` may need both operands narrowed.
    if (std::exchange(Last, &Access) != &Access)
      Allowed = mayRewrite();
    if (!Allowed)
      continue;
    Edits.Accesses.push_back({Address, newSpaceFor(Spaces, Target)});

    Position Pointer = Context.positionOf(version(), *Address->get());
    if (Pointer.version() && spacesAt(A, Pointer).failsRoundTrip(Target)) {
      AccessOnlyAddresses.insert(Address);
      A.query<AAGenericValue>(Pointer, GenericValue);
    }
  }
}

void AAAddressSpace::chooseTests(Attributor &A) {
  auto &Context = A.context<SpaceContext>();
  for (const Use *Pointer : Context.usesIn(version()).Tested) {
    SpaceSet Spaces =
        spacesAt(A, Context.positionOf(version(), *Pointer->get()));
    std::optional<Space> Only = Spaces.onlySpace(Context.Target);
    // An address in no other window is global, and so is null.
    if (!Only || Only == Space::Cluster || Spaces.has(SpaceSet::OutOfBounds) ||
        (Spaces.has(SpaceSet::Null) && Only != Space::Global &&
         (Only == Context.Target.spaceTestedBy(*Pointer->getUser()) ||
          !Context.Target.castsKeepNull())))
      continue;
    if (mayRewrite())
      Edits.Tests.push_back({Pointer, newSpaceFor(Spaces, Context.Target)});
  }
}

void AAAddressSpace::chooseComparisons(Attributor &A) {
  auto &Context = A.context<SpaceContext>();
  const GpuTarget &Target = Context.Target;
  for (const ICmpInst *Compare : Context.usesIn(version()).Comparisons) {
    SpaceSet Left =
        spacesAt(A, Context.positionOf(version(), *Compare->getOperand(0)));
    SpaceSet Right =
        spacesAt(A, Context.positionOf(version(), *Compare->getOperand(1)));
    std::optional<Space> Only = Left.onlySpace(Target);
    SpaceSet Both = Left | Right;
    // InferAddressSpaces would follow a cast into this comparison, and compare
    // with a narrow null that is also a valid address.
    if (Both.failsRoundTrip(Target) || mayBeUnsettled(A, Both)) {
      bool IsNullTest = Compare->isEquality() && Both.isKnown() &&
                        isa<ConstantPointerNull>(Compare->getOperand(1));
      if (IsNullTest && Only && !Left.failsRoundTrip(Target) &&
          !Target.castsKeepNull() && mayRewrite())
        Edits.NullTests.push_back(Compare);
      else
        for (const Value *Operand : Compare->operand_values())
          keepGeneric(*Operand);
      continue;
    }

    // AMDGPU's alloca promotion crashes on an alloca compared with itself.
    if (!Only || Only != Right.onlySpace(Target) ||
        Compare->getOperand(0)->stripPointerCasts() ==
            Compare->getOperand(1)->stripPointerCasts())
      continue;
    // A narrow null is the highest address, and a narrow address has its own
    // sign bit.
    bool KeepsOrder = Target.hasGenericBits(*Only) ||
                      (Compare->isUnsigned() && !Both.has(SpaceSet::Null));
    if ((Compare->isEquality() || KeepsOrder) && mayRewrite())
      Edits.Comparisons.push_back({Compare, *Only});
  }
}

void AAAddressSpace::chooseSignature(Attributor &A) {
  auto &Context = A.context<SpaceContext>();
  if (!version().mayChangeSignature())
    return;
  auto Choose = [&](Type *Ty, const Position &At) -> std::optional<NewSpace> {
    const auto *Pointer = Context.Target.isScalarGenericPointer(Ty)
                              ? A.lookup<AAPointerSpaces>(At)
                              : nullptr;
    if (!Pointer || !Pointer->spaces().onlySpace(Context.Target))
      return std::nullopt;
    NewSpace How = newSpaceFor(Pointer->spaces(), Context.Target);
    if (AAForbiddenSpaces::of(A, *Pointer).has(How.To) || !mayRewrite())
      return std::nullopt;
    if (Pointer->spaces().failsRoundTrip(Context.Target))
      A.query<AAGenericValue>(At, GenericValue);
    return How;
  };

  const Function &F = version().function();
  for (const Argument &Param : F.args())
    if (!Param.hasPassPointeeByValueCopyAttr() && !Param.hasByRefAttr() &&
        !Param.hasSwiftErrorAttr() && !Param.hasNestAttr())
      if (auto How =
              Choose(Param.getType(), Context.positionOf(version(), Param)))
        Edits.Parameters.push_back({Param.getArgNo(), *How});

  Edits.Result = Choose(F.getReturnType(), Context.resultOf(version()));
  if (Edits.Result)
    for (auto [Index, Site] : enumerate(version().callers()))
      A.query<AAAddressSpace>(Position::function(*Site.Caller), Index + 1);
}

} // namespace attune
