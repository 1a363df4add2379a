#include "out-argument/OutputClonePlanner.h"

#include "out-argument/AAConvertOutArgument.h"
#include "out-argument/CallSafety.h"

using namespace llvm;

namespace attune {

constexpr size_t MaxVersionsOfFunction = 32;

static SmallVector<const Argument *> convertedIn(const Attributor &A,
                                                 const Version &V) {
  SmallVector<const Argument *> Converted;
  for (const Argument &Param : pointerParametersOf(V))
    if (!A.context<OutputContext>().verdictOn(A, Position::value(&V, Param)))
      Converted.push_back(&Param);
  return Converted;
}

const Version *OutputClonePlanner::cloneFor(const Version &V, const Key &Wanted,
                                            Round &Now) {
  const Version *Ancestor = Ancestors.lookup_or(&V, &V);
  const Version *&Known = Clones[{Ancestor->number(), Wanted}];
  // A clone from an earlier round may have lost all its callers.
  if (Known && (Known->isLive() || Known->number() >= Now.FirstNewVersion))
    return Known;
  const Version *New = V.graph().versionsOf(V).size() < MaxVersionsOfFunction
                           ? Now.Editor.clone(V)
                           : nullptr;
  if (!New)
    return nullptr;
  Ancestors[New] = Ancestor;
  Now.NewClones[&V].push_back(New);
  return Known = New;
}

void OutputClonePlanner::split(const Attributor &A, const Version &V,
                               Round &Now) {
  SmallVector<const Argument *> Wanted = convertedIn(A, V);
  if (Wanted.empty() || !A.context<OutputContext>().mayClone(V))
    return;

  std::map<Key, SmallVector<CallSite>> Groups;
  bool RestAllowsAll = V.mayChangeSignature();
  for (const CallSite &Site : V.callers()) {
    Key Allowed;
    bool Gains = false;
    for (const Argument *Param : Wanted) {
      bool OfThis = AAConvertOutArgument::gainsAt(A, Site, *Param);
      Gains |= OfThis;
      if (OfThis || !againstLateStore(A, Site, *Param))
        Allowed.push_back(Param->getArgNo());
    }
    if (Gains)
      Groups[Allowed].push_back(Site);
    else
      RestAllowsAll &= Allowed.size() == Wanted.size();
  }

  // The calls that allow the most conversions keep V, if `RestAllowsAll`.
  auto Keeps = max_element(Groups, [](const auto &L, const auto &R) {
    return L.first.size() < R.first.size();
  });

  for (auto Group = Groups.begin(); Group != Groups.end(); ++Group) {
    const Version *Clone =
        RestAllowsAll && Group == Keeps ? &V : cloneFor(V, Group->first, Now);
    if (Clone && Clone != &V)
      for (const CallSite &Site : Group->second)
        Now.Moves.emplace_back(Site, Clone);
  }
}

void OutputClonePlanner::split(const Attributor &A, VersionEditor &Editor) {
  Round Now{Editor, Editor.graph().size()};
  // Iterate over a snapshot, since cloning adds versions.
  SmallVector<const Version *> Solved;
  for (const Version &V : Editor.graph().live())
    Solved.push_back(&V);
  for (const Version *V : Solved)
    split(A, *V, Now);
  // Retarget only now, since the solved states describe the old call graph. A
  // new clone's calls go wherever those of the version it was cloned from go.
  for (auto [Site, Callee] : Now.Moves) {
    Editor.retarget(Site, *Callee);
    for (const Version *Clone : Now.NewClones.lookup(Site.Caller))
      Editor.retarget({Clone, Site.Index}, *Callee);
  }
}

void OutputClonePlanner::prune(const Attributor &A,
                               VersionEditor &Editor) const {
  auto IsUseless = [&](const Version &V) {
    return !V.isLive() || convertedIn(A, V).empty();
  };
  SmallVector<std::pair<const Version *, const Version *>> Merges;
  DenseMap<const Version *, const Version *> MergeTargets;
  for (const Version &V : Editor.graph().live()) {
    const Version *Ancestor = Ancestors.lookup(&V);
    if (!Ancestor || !IsUseless(V))
      continue;
    const Version *Into =
        MergeTargets.try_emplace(Ancestor, IsUseless(*Ancestor) ? Ancestor : &V)
            .first->second;
    if (Into != &V)
      Merges.emplace_back(&V, Into);
  }
  for (auto [From, Into] : Merges)
    Editor.merge(*From, *Into);
}

} // namespace attune
