#include "address-space/Pinning.h"

#include "address-space/AAAddressSpace.h"
#include "address-space/AANarrowing.h"
#include "address-space/SpaceContext.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

static bool isPinned(const Value &Object) {
  return any_of(Object.users(), [](const User *U) {
    return cast<Instruction>(U)->isLaunderOrStripInvariantGroup();
  });
}

/// Whether LLVM may find, now or after inlining, that \p Source never changes.
static bool mayTurnOutConstant(const Value &Source, const VersionEdits &Edits) {
  const Value *Object = getUnderlyingObject(&Source);
  auto Known = Edits.NarrowForms.find(&Source);
  if (Known != Edits.NarrowForms.end() && Known->second == Space::Private &&
      !(isa<Argument>(Object) && cast<Argument>(Object)->hasByValAttr()))
    return false;
  // LLVM keeps our cast only if the replacement is generic, as the alloca was.
  if (isa<GlobalVariable>(Object))
    return isGenericPointer(Object->getType());
  return !isa<AllocaInst, LoadInst>(Object);
}

Pinning::Pinning(const Attributor &A) {
  auto &Context = A.context<SpaceContext>();
  SmallVector<const SpaceAttribute *> Work;
  DenseSet<const SpaceAttribute *> Seen;
  auto Visit = [&](const SpaceAttribute *AA) {
    // Nothing replaces an object whose address is in memory.
    if (AA && AA->position().detail() && !AA->path().Next &&
        AA->spaces().onlySpace(Context.Target) == Space::Private &&
        Seen.insert(AA).second)
      Work.push_back(AA);
  };
  for (const Version &V : Context.Versions.live())
    for (const Argument &Param : V.function().args())
      if (isGenericPointer(Param.getType()) && !Param.hasByValAttr() &&
          !V.facts().Frozen && !AANarrowing::of(A, V).mayRetype(Param))
        Visit(A.lookup<AAAddressSpace>(Context.positionOf(V, Param)));

  while (!Work.empty()) {
    const SpaceAttribute &AA = *Work.pop_back_val();
    if (const Position &At = AA.position();
        At.isValue() && AA.ownSpaces().has(Space::Private))
      Trusted.insert({At.version(), At.value().stripInBoundsOffsets()});
    for (const Dependency &Input : spaceInputsOf(AA))
      Visit(&Input.input<SpaceAttribute>());
  }
}

std::vector<const Value *> Pinning::objectsIn(const Version &V,
                                              const VersionEdits &Edits) const {
  const Function &F = V.function();
  auto IsTrusted = [&](const Value *Object) {
    return Trusted.contains({&V, Object});
  };
  auto IsCast = [&](const Value *Object) {
    return Edits.NarrowForms.contains(Object);
  };

  SetVector<const Value *, std::vector<const Value *>> Pinned;
  if (!F.hasFnAttribute(Attribute::NoInline))
    for (const Argument &Param : F.args())
      if (Param.hasByValAttr() &&
          (IsCast(&Param) || IsTrusted(&Param) ||
           is_contained(Edits.CopiedParameters, Param.getArgNo())))
        Pinned.insert(&Param);

  for (const Instruction &I : instructions(F)) {
    const auto *Copy = dyn_cast<MemTransferInst>(&I);
    if (!Copy)
      continue;
    const Value *To = Copy->getDest();
    if (isa<AllocaInst>(To) && IsCast(To) &&
        mayTurnOutConstant(*Copy->getRawSource(), Edits))
      Pinned.insert(To);
    for (const Value *Object : {Copy->getDest(), Copy->getSource()})
      if (isa<AllocaInst>(Object) && IsTrusted(Object))
        Pinned.insert(Object);
  }
  Pinned.remove_if([](const Value *Object) { return isPinned(*Object); });
  return Pinned.takeVector();
}

} // namespace attune
