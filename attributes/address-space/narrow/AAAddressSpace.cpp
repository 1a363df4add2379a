#include "address-space/narrow/AAAddressSpace.h"

#include "address-space/SpaceContext.h"
#include "address-space/infer/AAPointerSpaces.h"
#include "address-space/narrow/AAGenericValue.h"
#include "ir/Derivation.h"

#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace attune {

const AAAddressSpace &AAAddressSpace::of(const Attributor &A,
                                         const Version &V) {
  return *A.lookup<AAAddressSpace>(Position::function(V));
}

bool AAAddressSpace::mayRetype(const Argument &Param) const {
  const auto *Found =
      partition_point(Edits.Parameters, [&](const SpaceEdits::Parameter &Edit) {
        return Edit.Number < Param.getArgNo();
      });
  return Found != Edits.Parameters.end() && Found->Number == Param.getArgNo();
}

bool AAAddressSpace::leavesGeneric(const Attributor &A, Space S) const {
  auto &Context = A.context<SpaceContext>();
  auto PointsThere = [&](const Position &At) {
    return spacesAt(A, At).onlySpace(Context.Target) == S;
  };
  return (PointsThere(Context.resultOf(version())) && !mayRetypeResult()) ||
         any_of(version().function().args(), [&](const Argument &Param) {
           return Context.Target.isGenericPointer(Param.getType()) &&
                  PointsThere(Context.positionOf(version(), Param)) &&
                  !mayRetype(Param);
         });
}

NewSpace AAAddressSpace::newSpaceFor(SpaceSet Spaces, const GpuTarget &Target) {
  return {*Spaces.onlySpace(Target),
          Spaces.has(SpaceSet::Null) || Spaces.has(SpaceSet::OutOfBounds)};
}

void AAAddressSpace::initialize(Attributor &A) {
  if (version().isFrozen())
    return;
  chooseAccesses(A);
  chooseByValCopies(A);
  chooseTests(A);
  chooseComparisons(A);
  chooseSignature(A);

  auto &Context = A.context<SpaceContext>();
  SmallPtrSet<const Value *, 4> Sourceless;
  for (const Instruction *I : Context.usesIn(version()).RoundTripRisks) {
    Position At = Context.positionOf(version(), *I);
    if (mayBeUnsettled(A, spacesAt(A, At))) {
      keepMergesGeneric(*I, Sourceless);
      keepGeneric(*I);
    } else if (spacesAt(A, At).failsRoundTrip(Context.Target)) {
      A.query<AAGenericValue>(At, GenericValue);
    } else if (spacesAt(A, At).pointsNowhere() &&
               Context.Target.has(Defect::InferenceWithoutSource)) {
      keepMergesGeneric(*I, Sourceless);
      Edits.Sourceless.push_back(I);
    }
    if (!Context.Target.has(Defect::InferenceThroughBits))
      continue;
    if (isa<IntToPtrInst>(I))
      keepGeneric(*cast<User>(I->getOperand(0))->getOperand(0));
    else if (isa<CallInst>(I))
      keepGeneric(*I);
  }
  withdrawGenericParameters();
}

/// LLVM's InferAddressSpaces crashes where a cast meets a cycle of pointers
/// that have no source.
void AAAddressSpace::keepMergesGeneric(const Value &Sourceless,
                                       SmallPtrSetImpl<const Value *> &Seen) {
  SmallVector<const Value *> Work = {&Sourceless};
  while (!Work.empty()) {
    const Value *V = Work.pop_back_val();
    if (derivedFrom(*V).empty() || !Seen.insert(V).second)
      continue;
    keepGeneric(*V);
    append_range(Work, V->users());
  }
}

void AAAddressSpace::withdrawGenericParameters() {
  erase_if(Edits.Parameters, [&](const SpaceEdits::Parameter &Edit) {
    return KeptGeneric.contains(version().function().getArg(Edit.Number));
  });
}

bool AAAddressSpace::keepGeneric(const Value &Observed) {
  size_t Before = KeptGeneric.size();
  SmallVector<const Value *> Work = {&Observed};
  while (!Work.empty())
    if (const Value *V = Work.pop_back_val(); KeptGeneric.insert(V).second)
      append_range(Work, derivedFrom(*V));
  return KeptGeneric.size() != Before;
}

Change AAAddressSpace::update(Attributor & /*A*/, ChangedInputs Inputs) {
  bool Changed = false;
  for (const Dependency *Input : Inputs) {
    if (Input->label() != GenericValue) {
      const CallBase &Call = version().callers()[Input->label() - 1].call();
      if (Input->input<AAAddressSpace>().KeptGeneric.contains(&Call))
        Edits.Result.reset();
    } else if (const auto &Pointer = Input->input<AAGenericValue>();
               Pointer.isNeeded()) {
      if (Pointer.position().isValue())
        Changed |= keepGeneric(Pointer.position().value());
      else
        Edits.Result.reset();
    }
  }
  withdrawGenericParameters();
  return changedIf(Changed);
}

void AAAddressSpace::giveUp(Attributor & /*A*/) { Edits = SpaceEdits(); }

void AAAddressSpace::printState(raw_ostream &OS) const {
  OS << Edits.Accesses.size() << " accesses, " << Edits.Parameters.size()
     << " parameters" << (Edits.Result ? ", the result" : "");
}

} // namespace attune
