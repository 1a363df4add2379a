// LLVM treats the address of a copy and that of its source as interchangeable.
// The inliner skips the `byval` copy of a callee that only reads, InstCombine
// and MemCpyOpt replace an alloca by the memory that it is copied from or to,
// and AMDGPU moves an uncaptured alloca to shared memory. Our cast to the
// private space would then apply to a pointer that is not private.
//
// So such a pointer is pinned: it goes through `llvm.launder.invariant.group`,
// which those passes do not see through and the back end drops. Nor does SROA
// see through it, so we pin as little as we can.

#include "address-space/narrow/AAAddressSpace.h"

#include "address-space/SpaceContext.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

/// Whether LLVM may find, now or after inlining, that the source of \p Copy
/// never changes.
static bool mayTurnOutConstant(const MemTransferInst &Copy,
                               const SpaceEdits &Edits) {
  auto Known = Edits.NarrowAtDefinition.find(Copy.getRawSource());
  if (Known != Edits.NarrowAtDefinition.end() &&
      Known->second == Space::Private)
    return false;
  // LLVM keeps our cast only if the replacement is generic, as the alloca was.
  const Value *Object = getUnderlyingObject(Copy.getRawSource());
  if (isa<GlobalVariable>(Object))
    return NativeSpaces.isGenericPointer(Object->getType());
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
  const CopyUses &Seen = A.context<SpaceContext>().Objects.of(Object);
  // A retyped parameter is pinned in its own function, if need be. Pinning all
  // objects passed to declarations would block too much SROA after a link.
  auto MayHideCopy = [&](const Use *Operand) {
    const Version *Callee = A.context<SpaceContext>().Versions.callee(
        In, *cast<CallBase>(Operand->getUser()));
    if (!Callee)
      return !Seen.IsStoredTo;
    return Operand->getOperandNo() >= Callee->function().arg_size() ||
           !AAAddressSpace::of(A, *Callee)
                .mayRetype(*Callee->function().getArg(Operand->getOperandNo()));
  };
  return !Seen.IsPinned &&
         (any_of(Seen.Passed, MayHideCopy) ||
          any_of(Seen.Copies, [&](const MemTransferInst *Copy) {
            return mayTurnOutConstant(*Copy, Edits);
          }));
}

/// Only a generic alloca can be replaced by a generic pointer to other memory.
static void pinObjects(const Attributor &A, const Version &V,
                       SpaceEdits &Edits) {
  const Function &F = V.function();
  for (const AllocaInst *Variable : A.context<SpaceContext>().usesIn(V).Allocas)
    if (Edits.NarrowAtDefinition.contains(Variable) &&
        mayBeReplaced(A, V, *Variable, Edits))
      Edits.Pinned.insert(Variable);
  if (!mayBeInlined(F))
    return;

  for (const Argument &Param : F.args())
    if (Param.hasByValAttr() && none_of(Param.users(), isPin) &&
        (Edits.NarrowAtDefinition.contains(&Param) ||
         is_contained(Edits.CopiedParameters, Param.getArgNo())))
      Edits.Pinned.insert(&Param);
  // Inlining brings the callee's copies to the caller's alloca.
  for (const auto &[Number, How] : Edits.Parameters)
    if (How.To == Space::Private &&
        mayBeReplaced(A, V, *F.getArg(Number), Edits))
      Edits.Pinned.insert(F.getArg(Number));
}

/// InstCombine would fold a second pin into one that AMDGPU sees through.
static bool needsOwnPin(const Attributor &A, const Version &In,
                        const Value &Pointer, const SpaceEdits &Edits) {
  const Value *Base = &A.context<SpaceContext>().Bases.of(Pointer);
  const auto *Param = dyn_cast<Argument>(Base);
  bool CallersPinIt =
      Param && NativeSpaces.isGenericPointer(Param->getType()) &&
      !Param->hasByValAttr() && !AAAddressSpace::of(A, In).mayRetype(*Param);
  return !isa<Constant>(Base) && !isPin(&Pointer) && !CallersPinIt &&
         !Edits.Pinned.contains(Base);
}

static bool looksLikeCopy(CopyUsesCache &Objects, const Value &Object) {
  if (!isa<AllocaInst>(Object))
    return isa<Argument>(Object) && Objects.isBestLeftToBackEnd(Object);
  const CopyUses &Seen = Objects.of(Object);
  return !Seen.IsStoredTo && (Seen.IsCopiedFrom || !Seen.Copies.empty());
}

/// Whoever loads a stored address may cast it to private, and later passes may
/// forward the store to that load, so that the cast meets the object itself.
static void pinStoredAddresses(const Attributor &A, const Version &V,
                               SpaceEdits &Edits) {
  auto &Context = A.context<SpaceContext>();
  for (const Use *Stored : Context.usesIn(V).Stored) {
    const Value &Address = **Stored;
    if (spacesAt(A, Context.positionOf(V, Address)).onlySpace(Context.Target) ==
            Space::Private &&
        needsOwnPin(A, V, Address, Edits) &&
        looksLikeCopy(Context.Objects, Context.Bases.of(Address)))
      Edits.PinnedOperands.push_back(Stored);
  }
}

/// LLVM may pass other memory to a generic parameter, but not to a retyped one.
static void pinOperands(const Attributor &A, const Version &V,
                        SpaceEdits &Edits) {
  auto &Context = A.context<SpaceContext>();
  for (auto [Call, Callee] : zip(V.facts().Calls, V.callees())) {
    if (Callee->isFrozen())
      continue;
    for (auto [Param, Operand] : zip(Callee->function().args(), Call->args()))
      if (Context.Target.isScalarGenericPointer(Param.getType()) &&
          !Param.hasByValAttr() &&
          !AAAddressSpace::of(A, *Callee).mayRetype(Param) &&
          spacesAt(A, Context.positionOf(*Callee, Param))
                  .onlySpace(Context.Target) == Space::Private &&
          needsOwnPin(A, V, *Operand, Edits))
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
