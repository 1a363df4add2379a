#include "address-space/Pinning.h"

#include "address-space/AANarrowing.h"
#include "address-space/SpaceContext.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

namespace {
/// How an object gets its contents. InstCombine replaces only one that is
/// written by a single copy.
struct Writers {
  explicit Writers(const Value &Object);

  /// A store or a pin, after which LLVM keeps the object.
  bool Keep = false;
  /// A function that is linked later may hold such a copy.
  bool Unseen = false;
  SmallVector<const MemTransferInst *, 1> Copies;
};
} // namespace

Writers::Writers(const Value &Object) {
  SmallVector<const Use *> Work(make_pointer_range(Object.uses()));
  while (!Work.empty() && !Keep) {
    const Use &U = *Work.pop_back_val();
    const auto &User = *cast<Instruction>(U.getUser());
    const auto *Call = dyn_cast<CallBase>(&User);
    if (isa<GetElementPtrInst, AddrSpaceCastInst>(User))
      append_range(Work, make_pointer_range(User.uses()));
    else if (isa<StoreInst, MemSetInst>(User) ||
             User.isLaunderOrStripInvariantGroup())
      Keep = true;
    else if (isa<MemTransferInst>(User) && U.getOperandNo() == 0)
      Copies.push_back(cast<MemTransferInst>(&User));
    else if (Call && !isa<IntrinsicInst>(Call) && !isByValOperand(U))
      Unseen |= !definedCallee(*Call) || definedCallee(*Call)->isInterposable();
  }
}

static bool mayBeInlined(const Function &F) {
  return !isKernel(F) && !F.hasFnAttribute(Attribute::NoInline);
}

bool isBestLeftToBackEnd(const Value &Object) {
  if (const auto *Param = dyn_cast<Argument>(&Object))
    return Param->hasByValAttr() && mayBeInlined(*Param->getParent());
  Writers Seen(Object);
  return !Seen.Keep && Seen.Unseen;
}

/// Whether LLVM may find, now or after inlining, that \p Source never changes.
static bool mayTurnOutConstant(const Value &Source, const SpaceEdits &Edits) {
  auto Known = Edits.NarrowForms.find(&Source);
  if (Known != Edits.NarrowForms.end() && Known->second == Space::Private)
    return false;
  // LLVM keeps our cast only if the replacement is generic, as the alloca was.
  const Value *Object = getUnderlyingObject(&Source);
  if (isa<GlobalVariable>(Object))
    return isGenericPointer(Object->getType());
  if (const auto *Param = dyn_cast<Argument>(Object);
      Param && !mayBeInlined(*Param->getParent()))
    return Param->hasNoAliasAttr();
  return !isa<AllocaInst, LoadInst>(Object);
}

static bool mayBeReplaced(const Value &Object, const SpaceEdits &Edits) {
  Writers Seen(Object);
  return !Seen.Keep &&
         (Seen.Unseen || any_of(Seen.Copies, [&](const MemTransferInst *Copy) {
            return mayTurnOutConstant(*Copy->getRawSource(), Edits);
          }));
}

static bool isPin(const Value *V) {
  const auto *I = dyn_cast<Instruction>(V);
  return I && I->isLaunderOrStripInvariantGroup();
}

/// Only where allocas are generic can anything generic take their place.
static void pinObjects(const Function &F, SpaceEdits &Edits) {
  for (const Instruction &I : instructions(F))
    if (isa<AllocaInst>(I) && Edits.NarrowForms.contains(&I) &&
        mayBeReplaced(I, Edits))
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
    if (How.To == Space::Private && mayBeReplaced(*F.getArg(Number), Edits))
      Edits.Pinned.push_back(F.getArg(Number));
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
          !Param.hasByValAttr() && !isa<Constant>(Operand) && !isPin(Operand) &&
          !AANarrowing::of(A, *Callee).mayRetype(Param) &&
          spacesAt(A, Context.positionOf(*Callee, Param))
                  .onlySpace(Context.Target) == Space::Private)
        Edits.PinnedOperands.push_back(&Operand);
  }
}

void addPins(const Attributor &A, const Version &V, SpaceEdits &Edits) {
  if (A.context<SpaceContext>().Target.hasGenericAllocas())
    pinObjects(V.function(), Edits);
  pinOperands(A, V, Edits);
}

} // namespace attune
