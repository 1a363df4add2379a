#include "out-argument/CopyPlanner.h"

#include "out-argument/AAInRegisters.h"
#include "out-argument/CallSafety.h"

#include "llvm/IR/Function.h"

using namespace llvm;

namespace attune {

constexpr size_t MaxVersionsOfFunction = 32;

static SmallVector<const Argument *> convertedIn(const Attributor &A,
                                                 const Version &V) {
  SmallVector<const Argument *> Converted;
  for (const Argument &Param : pointerParametersOf(V))
    if (A.context<OutputContext>().verdictOn(A, Position::value(&V, Param)) ==
        Refusal::None)
      Converted.push_back(&Param);
  return Converted;
}

const Version *CopyPlanner::copyFor(const Version &V, const Key &Wanted) {
  const Version *Ancestor = Ancestors.lookup_or(&V, &V);
  const Version *&Copy = Copies[{Ancestor->number(), Wanted}];
  // A copy from an earlier round may have lost all its callers.
  if (Copy && (Copy->isLive() || Copy->number() >= FirstOfRound))
    return Copy;
  if (Size + V.facts().Size > SizeLimit ||
      Versions.versionsOf(V).size() >= MaxVersionsOfFunction)
    return nullptr;
  Size += V.facts().Size;
  Copy = &Versions.addCopyOf(V);
  Ancestors[Copy] = Ancestor;
  NewCopies[&V].push_back(Copy);
  return Copy;
}

void CopyPlanner::split(const Attributor &A, const Version &V) {
  SmallVector<const Argument *> Wanted = convertedIn(A, V);
  if (Wanted.empty() || !A.context<OutputContext>().mayCopy(V))
    return;

  std::map<Key, SmallVector<CallSite>> Groups;
  bool RestAllowsAll = V.againstNewSignature() == Obstacle::None;
  for (const CallSite &Site : V.callers()) {
    Key Allowed;
    bool Gains = false;
    for (const Argument *Param : Wanted) {
      bool OfThis = AAInRegisters::gainsAt(A, Site, *Param);
      Gains |= OfThis;
      if (OfThis || againstLateStore(A, Site, *Param) == Refusal::None)
        Allowed.push_back(Param->getArgNo());
    }
    if (Gains)
      Groups[Allowed].push_back(Site);
    else
      RestAllowsAll &= Allowed.size() == Wanted.size();
  }

  // Those that allow the most keep this version, if its other callers let them.
  auto Keeps = max_element(Groups, [](const auto &L, const auto &R) {
    return L.first.size() < R.first.size();
  });

  for (auto Group = Groups.begin(); Group != Groups.end(); ++Group) {
    const Version *Copy =
        RestAllowsAll && Group == Keeps ? &V : copyFor(V, Group->first);
    if (!Copy || Copy == &V)
      continue;
    for (const CallSite &Site : Group->second)
      Moves.emplace_back(Site, Copy);
  }
}

bool CopyPlanner::split(const Attributor &A) {
  Size = Versions.outputSize();
  FirstOfRound = Versions.size();
  Moves.clear();
  NewCopies.clear();
  // New copies would upset an iterator.
  SmallVector<const Version *> Solved;
  for (const Version &V : Versions.live())
    Solved.push_back(&V);
  for (const Version *V : Solved)
    split(A, *V);
  // Not before, as the solved states describe the calls as they were. A new
  // copy gains wherever its model did.

  for (auto [Site, Callee] : Moves) {
    Versions.retarget(Site, *Callee);
    for (const Version *Copy : NewCopies.lookup(Site.Caller))
      Versions.retarget({Copy, Site.Index}, *Callee);
  }

  if (!Moves.empty())
    Versions.relink();
  return !Moves.empty();
}

void CopyPlanner::prune(const Attributor &A) {
  auto IsUseless = [&](const Version &V) {
    return !V.isLive() || convertedIn(A, V).empty();
  };
  SmallVector<std::pair<const Version *, const Version *>> Merges;
  DenseMap<const Version *, const Version *> Sinks;
  for (const Version &V : Versions.live()) {
    const Version *Ancestor = Ancestors.lookup(&V);
    if (!Ancestor || !IsUseless(V))
      continue;
    const Version *Sink =
        Sinks.try_emplace(Ancestor, IsUseless(*Ancestor) ? Ancestor : &V)
            .first->second;
    if (Sink != &V)
      Merges.emplace_back(&V, Sink);
  }
  for (auto [From, Into] : Merges)
    Versions.merge(*From, *Into);
  Versions.relink();
}

} // namespace attune
