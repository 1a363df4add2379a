// The planner clones whole call trees on a prediction. Once the spaces are
// solved, we can see which versions an access really depends on.

#include "address-space/clone/ClonePlanner.h"
#include "address-space/infer/AAPointerSpaces.h"
#include "address-space/narrow/Legality.h"
#include "ir/Derivation.h"

#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace attune {

/// Whether \p AA would lose its space if its function had but one version.
static bool needsOwnVersion(const Attributor &A, const SpaceAttribute &AA) {
  auto &Context = A.context<SpaceContext>();
  const Position &At = AA.position();
  ArrayRef<const Version *> All = Context.Versions.versionsOf(*At.version());
  if (All.size() == 1 || At.kind() == Position::Kind::Operand)
    return false;
  if (At.kind() == Position::Kind::Value)
    return (AA.path().Next || isa<SelectInst>(At.value())) &&
           Context.Operands.choiceOf(At.version(), At.value());
  if (!All.front()->isExact())
    return true;

  std::optional<Facet> Part = Facet::of(AA);
  if (!Part)
    return false;
  SpaceSet Merged;
  for (const Version *V : All) {
    if (!V->isLive())
      continue;
    const SpaceAttribute *Sibling = Part->in(A, *V);
    Merged |= Sibling ? Sibling->spaces() : SpaceSet::Unknown;
  }
  return Merged.isAmbiguous(Context.Target) &&
         !AA.spaces().isAmbiguous(Context.Target);
}

static BitVector findUsefulVersions(const Attributor &A) {
  auto &Context = A.context<SpaceContext>();
  DenseSet<const SpaceAttribute *> Seen;
  SmallVector<const SpaceAttribute *> Work;
  auto Visit = [&](const SpaceAttribute &AA) {
    if (!AA.spaces().isAmbiguous(Context.Target) && Seen.insert(&AA).second)
      Work.push_back(&AA);
  };
  for (const Version &V : Context.Versions.live())
    for (const Use *Address : Context.usesIn(V).Addresses) {
      auto VisitUse = [&](const Use &U) {
        Visit(*A.lookup<AAPointerSpaces>(Context.positionOf(V, U)));
      };
      if (!againstNarrowing(A, V, *Address))
        VisitUse(*Address);
      else if (!armsToSplit(A, V, *Address).empty())
        for_each(derivedFrom(mergeUnder(*Address)), VisitUse);
    }

  BitVector Useful(Context.Versions.size());
  bool SkipsRelays = false;
  while (!Work.empty()) {
    const SpaceAttribute &AA = *Work.pop_back_val();
    if (const Version *V = AA.position().version();
        V && !Useful[V->number()] && needsOwnVersion(A, AA))
      Useful.set(V->number());
    for (const Dependency &Input : spaceInputsOf(AA))
      Visit(Input.input<SpaceAttribute>());
    SkipsRelays |= AA.skipsRelays();
  }
  if (SkipsRelays)
    for (const Version &V : Context.Versions.live())
      if (!Context.Versions.versionsOf(V).front()->isExact() &&
          Context.Summaries.mayHaveSkipped(V))
        Useful.set(V.number());
  return Useful;
}

void mergeUselessClones(const Attributor &A, VersionEditor &Editor) {
  const CallGraph &Versions = Editor.graph();
  if (Versions.size() == Versions.numFunctions())
    return;
  BitVector Useful = findUsefulVersions(A);
  for (const Version &Original : Versions.originals()) {
    // Merging into a useful original could make its spaces ambiguous again.
    const Version *Rest = Useful[Original.number()] ? nullptr : &Original;
    for (const Version *V : drop_begin(Versions.versionsOf(Original))) {
      if (!V->isLive() || Useful[V->number()])
        continue;
      if (Rest)
        Editor.merge(*V, *Rest);
      else
        Rest = V;
    }
  }
}

} // namespace attune
