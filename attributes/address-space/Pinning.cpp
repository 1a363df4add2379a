#include "address-space/Pinning.h"

#include "address-space/AANarrowing.h"
#include "address-space/SpaceContext.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

static bool mayBeInlined(const Function &F) {
  return !isKernel(F) && !F.hasFnAttribute(Attribute::NoInline);
}

static bool isPin(const Value *V) {
  const auto *I = dyn_cast<Instruction>(V);
  return I && I->isLaunderOrStripInvariantGroup();
}

namespace {
/// What makes an object look like a mere copy, now or after more inlining.
struct Copying {
  explicit Copying(const Value &Object);

  bool IsPinned = false;
  bool IsStoredTo = false;
  bool IsCopiedFrom = false;
  /// The copies to it.
  SmallVector<const MemTransferInst *, 1> Copies;
  /// The operands by which a function that may be inlined gets it.
  SmallVector<const Use *, 1> Passed;
};
} // namespace

Copying::Copying(const Value &Object) {
  SmallVector<const Use *> Work(make_pointer_range(Object.uses()));
  while (!Work.empty()) {
    const Use &U = *Work.pop_back_val();
    const auto &User = *cast<Instruction>(U.getUser());
    const auto *Call = dyn_cast<CallBase>(&User);
    if (isa<GetElementPtrInst, AddrSpaceCastInst>(User))
      append_range(Work, make_pointer_range(User.uses()));
    else if (isPin(&User))
      IsPinned = true;
    else if (isa<StoreInst>(User))
      IsStoredTo |= U.getOperandNo() == StoreInst::getPointerOperandIndex();
    else if (isa<MemTransferInst>(User) && U.getOperandNo() == 0)
      Copies.push_back(cast<MemTransferInst>(&User));
    else if (isa<MemTransferInst>(User))
      IsCopiedFrom = true;
    else if (Call && !isa<IntrinsicInst>(Call) && !isByValOperand(U) &&
             (!definedCallee(*Call) || mayBeInlined(*definedCallee(*Call))))
      Passed.push_back(&U);
  }
}

bool isBestLeftToBackEnd(const Value &Object) {
  if (const auto *Param = dyn_cast<Argument>(&Object))
    return Param->hasByValAttr() && mayBeInlined(*Param->getParent());
  Copying Seen(Object);
  return !Seen.IsPinned && !Seen.IsStoredTo &&
         any_of(Seen.Passed, [](const Use *Operand) {
           const Function *Callee =
               definedCallee(*cast<CallBase>(Operand->getUser()));
           return !Callee || Callee->isInterposable();
         });
}

/// Whether LLVM may find, now or after inlining, that the source of \p Copy
/// never changes.
static bool mayTurnOutConstant(const MemTransferInst &Copy,
                               const SpaceEdits &Edits) {
  auto Known = Edits.NarrowForms.find(Copy.getRawSource());
  if (Known != Edits.NarrowForms.end() && Known->second == Space::Private)
    return false;
  // LLVM keeps our cast only if the replacement is generic, as the alloca was.
  const Value *Object = getUnderlyingObject(Copy.getRawSource());
  if (isa<GlobalVariable>(Object))
    return isGenericPointer(Object->getType());
  bool KeepsItsForm = !mayBeInlined(*Copy.getFunction());
  if (const auto *Param = dyn_cast<Argument>(Object); Param && KeepsItsForm)
    return Param->hasNoAliasAttr();
  if (const auto *Load = dyn_cast<LoadInst>(Object))
    return !isa<GlobalVariable>(getUnderlyingObject(Load->getPointerOperand()));
  return !isa<AllocaInst>(Object);
}

/// InstCombine replaces an object whose only write is a copy. A store beside
/// that copy may yet turn out dead.
static bool mayBeReplaced(const Attributor &A, const Version &In,
                          const Value &Object, const SpaceEdits &Edits) {
  Copying Seen(Object);
  // A retyped parameter answers for the copies in its own function. Pinning all
  // that goes to a declaration would keep too much in memory after a link.
  auto MayHideCopy = [&](const Use *Operand) {
    const Version *Callee = A.context<SpaceContext>().Versions.callee(
        In, *cast<CallBase>(Operand->getUser()));
    if (!Callee)
      return !Seen.IsStoredTo;
    return Operand->getOperandNo() >= Callee->function().arg_size() ||
           !AANarrowing::of(A, *Callee)
                .mayRetype(*Callee->function().getArg(Operand->getOperandNo()));
  };
  return !Seen.IsPinned &&
         (any_of(Seen.Passed, MayHideCopy) ||
          any_of(Seen.Copies, [&](const MemTransferInst *Copy) {
            return mayTurnOutConstant(*Copy, Edits);
          }));
}

/// Only where allocas are generic can anything generic take their place.
static void pinObjects(const Attributor &A, const Version &V,
                       SpaceEdits &Edits) {
  const Function &F = V.function();
  for (const Instruction &I : instructions(F))
    if (isa<AllocaInst>(I) && Edits.NarrowForms.contains(&I) &&
        mayBeReplaced(A, V, I, Edits))
      Edits.Pinned.push_back(&I);
  if (!mayBeInlined(F))
    return;

  for (const Argument &Param : F.args())
    if (Param.hasByValAttr() && none_of(Param.users(), isPin) &&
        (Edits.NarrowForms.contains(&Param) ||
         is_contained(Edits.CopiedParameters, Param.getArgNo())))
      Edits.Pinned.push_back(&Param);
  // Inlining brings the callee's copies to the caller's alloca.
  for (const auto &[Number, How] : Edits.Parameters)
    if (How.To == Space::Private &&
        mayBeReplaced(A, V, *F.getArg(Number), Edits))
      Edits.Pinned.push_back(F.getArg(Number));
}

/// InstCombine folds two pins into one that AMDGPU sees through.
static bool needsOwnPin(const Attributor &A, const Version &In,
                        const Value &Pointer, const SpaceEdits &Edits) {
  const Value *Base = Pointer.stripInBoundsOffsets();
  const auto *Param = dyn_cast<Argument>(Base);
  bool CallersPinIt = Param && isGenericPointer(Param->getType()) &&
                      !Param->hasByValAttr() &&
                      !AANarrowing::of(A, In).mayRetype(*Param);
  return !isa<Constant>(Base) && !isPin(&Pointer) && !CallersPinIt &&
         !is_contained(Edits.Pinned, Base);
}

/// Whoever loads the address may cast it, and later passes may remove the slot
/// in between.
static void pinStoredAddresses(const Attributor &A, const Version &V,
                               SpaceEdits &Edits) {
  auto &Context = A.context<SpaceContext>();
  SmallDenseMap<const Value *, bool> LooksLikeCopy;
  for (const Instruction &I : instructions(V.function())) {
    const Value *Address = isa<StoreInst>(I) ? I.getOperand(0) : nullptr;
    if (!Address || !Address->getType()->isPointerTy() ||
        !isGenericPointer(Address->getType()) ||
        spacesAt(A, Context.positionOf(V, *Address))
                .onlySpace(Context.Target) != Space::Private ||
        !needsOwnPin(A, V, *Address, Edits))
      continue;
    const Value *Object = Address->stripInBoundsOffsets();
    auto [Known, IsNew] = LooksLikeCopy.try_emplace(Object);
    if (IsNew && isa<Argument>(Object)) {
      Known->second = isBestLeftToBackEnd(*Object);
    } else if (IsNew && isa<AllocaInst>(Object)) {
      Copying Seen(*Object);
      Known->second =
          !Seen.IsStoredTo && (Seen.IsCopiedFrom || !Seen.Copies.empty());
    }
    if (Known->second)
      Edits.PinnedOperands.push_back(&I.getOperandUse(0));
  }
}

/// A retyped parameter refuses any other pointer, but a generic one does not.
static void pinOperands(const Attributor &A, const Version &V,
                        SpaceEdits &Edits) {
  auto &Context = A.context<SpaceContext>();
  for (auto [Call, Callee] : zip(V.facts().Calls, V.callees())) {
    if (Callee->facts().Frozen)
      continue;
    for (auto [Param, Operand] : zip(Callee->function().args(), Call->args()))
      if (Param.getType()->isPointerTy() && isGenericPointer(Param.getType()) &&
          !Param.hasByValAttr() && needsOwnPin(A, V, *Operand, Edits) &&
          !AANarrowing::of(A, *Callee).mayRetype(Param) &&
          spacesAt(A, Context.positionOf(*Callee, Param))
                  .onlySpace(Context.Target) == Space::Private)
        Edits.PinnedOperands.push_back(&Operand);
  }
}

void addPins(const Attributor &A, const Version &V, SpaceEdits &Edits) {
  if (A.context<SpaceContext>().Target.hasGenericAllocas())
    pinObjects(A, V, Edits);
  pinOperands(A, V, Edits);
  pinStoredAddresses(A, V, Edits);
}

} // namespace attune
