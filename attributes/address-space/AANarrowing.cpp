#include "address-space/AANarrowing.h"

#include "address-space/AAAddressSpace.h"
#include "address-space/AANarrowForm.h"
#include "address-space/SpaceContext.h"
#include "attune/Attributor.h"
#include "driver/Derivation.h"

#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace attune {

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

Narrowing AANarrowing::narrowingFor(SpaceSet Spaces, const GpuTarget &Target) {
  return {*Spaces.onlySpace(Target),
          Spaces.has(SpaceSet::Null) || Spaces.has(SpaceSet::Wild)};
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
    else if (spacesAt(A, At).pointsNowhere() &&
             Context.Target.has(Defect::InferenceWithoutSource))
      exposeMergesWith(*I, Sourceless);
    if (!Context.Target.has(Defect::InferenceThroughBits))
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

} // namespace attune
