#include "address-space/AANarrowing.h"

#include "address-space/AAAddressSpace.h"
#include "address-space/AANarrowForm.h"
#include "address-space/Legality.h"
#include "address-space/Pinning.h"
#include "driver/Derivation.h"

#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

/// Any other label is one more than the index of a caller, and its input is
/// that caller's AANarrowing.
constexpr uint32_t LossyPointer = 0;

/// A larger copy would take more instructions than it improves.
constexpr uint64_t MaxCopiedBytes = 32;

const AANarrowing &AANarrowing::of(const Attributor &A, const Version &V) {
  return *A.lookup<AANarrowing>(Position::function(V));
}

bool AANarrowing::mayRetype(const Argument &Param) const {
  const auto *Found =
      partition_point(Edits.Parameters, [&](const SpaceEdits::Parameter &Edit) {
        return Edit.Number < Param.getArgNo();
      });
  return Found != Edits.Parameters.end() && Found->Number == Param.getArgNo();
}

static Narrowing narrowingFor(SpaceSet Spaces, const TargetFacts &Target) {
  return {*Spaces.onlySpace(Target),
          Spaces.has(SpaceSet::Null) || Spaces.has(SpaceSet::Wild)};
}

static bool gainsFromExcludingPrivate(const Instruction &Access,
                                      SpaceSet Spaces) {
  if (isa<CallBase>(Access) || !Spaces.isKnown() || Spaces.pointsNowhere() ||
      Spaces.has(Space::Private))
    return false;
  const MDNode *Ranges = Access.getMetadata(LLVMContext::MD_noalias_addrspace);
  if (!Ranges)
    return true;
  auto Bound = [&](unsigned I) {
    return mdconst::extract<ConstantInt>(Ranges->getOperand(I))->getValue();
  };
  for (unsigned I = 0; I != Ranges->getNumOperands(); I += 2)
    if (ConstantRange(Bound(I), Bound(I + 1))
            .contains(APInt(32, numberOf(Space::Private))))
      return false;
  return true;
}

void AANarrowing::improveGenericAccess(Attributor &A, const Use &Address,
                                       SpaceSet Spaces) {
  const auto &Access = *cast<Instruction>(Address.getUser());
  if (auto Arms = A.context<Legality>().armsToSplit(version(), Address);
      !Arms.empty()) {
    if (mayRewrite())
      Edits.SplitLoads.push_back({cast<LoadInst>(&Access), Arms});
  } else if (A.context<SpaceContext>().Target.gainsFromExcludedSpaces() &&
             gainsFromExcludingPrivate(Access, Spaces) && mayRewrite()) {
    Edits.NeverPrivate.push_back(&Access);
  }
}

/// The assembler copies a parameter to the frame once its address is taken, and
/// the back end then reads that copy as generic. Ours it reads as private.
void AANarrowing::chooseCopies(Attributor &A) {
  auto &Context = A.context<SpaceContext>();
  if (isKernel(version().function()) || !Context.InfersPrivate ||
      !Context.Target.hasGenericAllocas())
    return;
  for (const Argument *Param : Context.usesIn(version()).PassedOn)
    if (Param->getPassPointeeByValueCopySize(Context.Layout) <=
            MaxCopiedBytes &&
        mayRewrite())
      Edits.CopiedParameters.push_back(Param->getArgNo());
}

void AANarrowing::chooseAccesses(Attributor &A) {
  auto &Context = A.context<SpaceContext>();
  const TargetFacts &Target = Context.Target;
  const User *Last = nullptr;
  bool Allowed = false;
  for (const Use *Address : Context.usesIn(version()).Addresses) {
    const auto &Access = *cast<Instruction>(Address->getUser());
    SpaceSet Spaces = spacesAt(A, Context.positionOf(version(), *Address));
    if (A.context<Legality>().againstNarrowing(version(), *Address) !=
        Cause::None) {
      improveGenericAccess(A, *Address, Spaces);

      continue;
    }
    // The two operands of a `memmove` may depend on each other.
    if (std::exchange(Last, &Access) != &Access)
      Allowed = mayRewrite();
    if (!Allowed)
      continue;
    Edits.Accesses.push_back({Address, narrowingFor(Spaces, Target)});

    Position Pointer = Context.positionOf(version(), *Address->get());
    if (Pointer.version() && spacesAt(A, Pointer).isLossy(Target)) {
      LossyAddresses.insert(Address);
      A.query<AANarrowForm>(Pointer, LossyPointer);
    }
  }
}

/// A test folds to a constant once its operand is narrow.
void AANarrowing::chooseTests(Attributor &A) {
  auto &Context = A.context<SpaceContext>();
  for (const Use *Pointer : Context.usesIn(version()).Tested) {
    SpaceSet Spaces =
        spacesAt(A, Context.positionOf(version(), *Pointer->get()));
    std::optional<Space> Only = Spaces.onlySpace(Context.Target);
    if (!Only || Spaces.has(SpaceSet::Wild) ||
        (Spaces.has(SpaceSet::Null) &&
         (Only == spaceTestedBy(*Pointer->getUser()) ||
          !Context.Target.castsKeepNull())))
      continue;
    if (mayRewrite())
      Edits.Tests.push_back({Pointer, narrowingFor(Spaces, Context.Target)});
  }
}

void AANarrowing::chooseComparisons(Attributor &A) {
  auto &Context = A.context<SpaceContext>();
  const TargetFacts &Target = Context.Target;
  for (const ICmpInst *Compare : Context.usesIn(version()).Comparisons) {
    SpaceSet Left =
        spacesAt(A, Context.positionOf(version(), *Compare->getOperand(0)));
    SpaceSet Right =
        spacesAt(A, Context.positionOf(version(), *Compare->getOperand(1)));
    std::optional<Space> Only = Left.onlySpace(Target);
    SpaceSet Both = Left | Right;
    // LLVM would follow a cast into this comparison, and compare with a narrow
    // null that is also an address.
    if (Both.isLossy(Target)) {
      bool IsNullTest = Compare->isEquality() &&
                        isa<ConstantPointerNull>(Compare->getOperand(1));
      if (IsNullTest && Only && !Left.isLossy(Target) &&
          !Target.castsKeepNull() && mayRewrite())
        Edits.NullTests.push_back(Compare);
      else
        for (const Value *Operand : Compare->operand_values())
          expose(*Operand);
      continue;
    }

    // LLVM folds the last kind, but its back end crashes on a private one.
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

void AANarrowing::chooseSignature(Attributor &A) {
  auto &Context = A.context<SpaceContext>();
  // Without the whole graph, we do not know which uses a pointer reaches.
  if (version().againstNewSignature() != Obstacle::None || A.ranOutOfBudget())
    return;
  auto Choose = [&](Type *Ty, const Position &At) -> std::optional<Narrowing> {
    const auto *Pointer =
        isScalarGenericPointer(Ty) ? A.lookup<AAAddressSpace>(At) : nullptr;
    if (!Pointer || !Pointer->spaces().onlySpace(Context.Target))
      return std::nullopt;
    Narrowing How = narrowingFor(Pointer->spaces(), Context.Target);
    if (A.context<Legality>().forbiddenTo(*Pointer).has(How.To) ||
        !mayRewrite())
      return std::nullopt;
    if (Pointer->spaces().isLossy(Context.Target))
      A.query<AANarrowForm>(At, LossyPointer);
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
      A.query<AANarrowing>(Position::function(*Site.Caller), Index + 1);
}

void AANarrowing::initialize(Attributor &A) {
  if (version().facts().Frozen)
    return;
  chooseAccesses(A);
  chooseCopies(A);
  chooseTests(A);
  chooseComparisons(A);
  chooseSignature(A);

  auto &Context = A.context<SpaceContext>();
  SmallPtrSet<const Value *, 4> Sourceless;
  for (const Instruction *I : Context.usesIn(version()).Fragile) {
    Position At = Context.positionOf(version(), *I);
    if (spacesAt(A, At).isLossy(Context.Target))
      A.query<AANarrowForm>(At, LossyPointer);
    else if (spacesAt(A, At).pointsNowhere())
      exposeMergesWith(*I, Sourceless);
    if (Context.Target.infersThroughBits())
      continue;
    if (isa<IntToPtrInst>(I))
      expose(*cast<User>(I->getOperand(0))->getOperand(0));
    else if (isa<CallInst>(I))
      expose(*I);
  }
  withdrawExposedParameters();
}

/// LLVM's InferAddressSpaces crashes where a cast meets a cycle of pointers
/// that have no source.
void AANarrowing::exposeMergesWith(const Value &Sourceless,
                                   SmallPtrSetImpl<const Value *> &Seen) {
  SmallVector<const Value *> Work = {&Sourceless};
  while (!Work.empty()) {
    const Value *V = Work.pop_back_val();
    if (derivedFrom(*V).empty() || !Seen.insert(V).second)
      continue;
    expose(*V);
    append_range(Work, V->users());
  }
}

void AANarrowing::withdrawExposedParameters() {
  erase_if(Edits.Parameters, [&](const SpaceEdits::Parameter &Edit) {
    return Exposed.contains(version().function().getArg(Edit.Number));
  });
}

bool AANarrowing::expose(const Value &Observed) {
  size_t Before = Exposed.size();
  SmallVector<const Value *> Work = {&Observed};
  while (!Work.empty())
    if (const Value *V = Work.pop_back_val(); Exposed.insert(V).second)
      append_range(Work, derivedFrom(*V));
  return Exposed.size() != Before;
}

Change AANarrowing::update(Attributor & /*A*/, ChangedInputs Inputs) {
  bool Changed = false;
  for (const Dependency *Input : Inputs) {
    if (Input->label() != LossyPointer) {
      const CallBase &Call = version().callers()[Input->label() - 1].call();
      if (Input->input<AANarrowing>().Exposed.contains(&Call))
        Edits.Result.reset();
    } else if (const auto &Pointer = Input->input<AANarrowForm>();
               Pointer.isObserved()) {
      if (Pointer.position().isValue())
        Changed |= expose(Pointer.position().value());
      else
        Edits.Result.reset();
    }
  }
  withdrawExposedParameters();
  return changedIf(Changed);
}

void AANarrowing::giveUp(Attributor & /*A*/) { Edits = SpaceEdits(); }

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
    if (isa<Constant>(V) || Final.NarrowForms.lookup(V) == S)
      continue;
    Position At = Context.positionOf(version(), *V);
    SpaceSet Spaces = spacesAt(A, At);
    if (Spaces.onlySpace(Context.Target) != S) {
      // A write never moves above its condition.
      if (Context.positionOf(version(), *U) != At &&
          !isa<StoreInst, AtomicRMWInst, AtomicCmpXchgInst>(U->getUser()))
        Final.Guarded.push_back(U);
      continue;
    }

    if (S == Space::Private && !Spaces.has(SpaceSet::Null) &&
        Context.Target.mayMiscompileCastOf(*V))
      Final.NeverNull.push_back(V);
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
  if (!A.context<SpaceContext>().Target.canMoveBetweenSpaces())
    addDisjointMoves(Final);
  addWriteBacks(A, Plan, Final);
  allowNarrowForms(A, Final);
  if (!version().facts().Frozen)
    addPins(A, version(), Final);
}

} // namespace attune
