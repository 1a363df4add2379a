#include "driver/Versions.h"

#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

const CallBase &CallSite::call() const { return *Caller->facts().Calls[Index]; }

const Version &CallSite::callee() const { return *Caller->callees()[Index]; }

ArrayRef<const Use *> Version::callbacks() const {
  return Original ? ArrayRef(Facts->Callbacks) : ArrayRef<const Use *>();
}

bool Version::hasUnknownCallers() const {
  const Function &F = function();
  // Later passes may add calls to a function that they know by name.
  return Original && (!F.hasLocalLinkage() || Facts->AddressEscapes ||
                      Facts->KnownByName || !isCallableCC(F.getCallingConv()));
}

bool Version::isExact() const {
  const Function &F = function();
  return !Original ||
         (F.hasExactDefinition() && !F.hasFnAttribute(Attribute::Naked));
}

Obstacle Version::againstNewSignature() const {
  if (Facts->AgainstNewSignature != Obstacle::None)
    return Facts->AgainstNewSignature;
  if (hasUnknownCallers())
    return Obstacle::UnknownCallers;
  if (!callbacks().empty())
    return Obstacle::Callback;
  return CalledFromFrozen ? Obstacle::CalledFromUnoptimized : Obstacle::None;
}

VersionGraph::VersionGraph(Module &M) {
  TargetLibraryInfoImpl KnownNames(M.getTargetTriple());
  TargetLibraryInfo Library(KnownNames);
  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    const FunctionFacts &Facts = Functions.emplace_back(F, Library);
    Version &V = All.emplace_back(Facts, All.size(), /*Original=*/true);
    V.Root = !Facts.Removable;
    ByFunction[&F].push_back(&V);
    InputSize += Facts.Size;
  }
  for (Version &V : All) {
    for (auto [Index, Call] : enumerate(V.Facts->Calls)) {
      CallIndices[Call] = Index;
      V.Callees.push_back(versionsOf(*Call->getCalledFunction()).front());
    }
  }

  // Only what we leave without callers is ours to delete.
  for (Version &V : All)
    if (V.Root)
      markLive(V);
  for (Version &V : All)
    V.Root |= !V.Live;
  relink();
}

ArrayRef<const Version *> VersionGraph::versionsOf(const Function &F) const {
  auto Found = ByFunction.find(&F);
  if (Found == ByFunction.end())
    return {};
  return Found->second;
}

const Version *VersionGraph::callee(const Version &Caller,
                                    const CallBase &Call) const {
  std::optional<unsigned> Index = indexOf(Call);
  return Index ? Caller.Callees[*Index] : nullptr;
}

std::optional<unsigned> VersionGraph::indexOf(const CallBase &Call) const {
  auto Found = CallIndices.find(&Call);
  if (Found == CallIndices.end())
    return std::nullopt;
  return Found->second;
}

const Version *VersionGraph::exact(const Function &F) const {
  ArrayRef<const Version *> Known = versionsOf(F);
  return !Known.empty() && Known.front()->isExact() ? Known.front() : nullptr;
}

const Version &VersionGraph::addCopyOf(const Version &Model) {
  assert(Model.Facts->AgainstCopying == Obstacle::None);
  Version &Copy =
      All.emplace_back(*Model.Facts, All.size(), /*Original=*/false);
  Copy.Callees = Model.Callees;
  ByFunction[&Model.function()].push_back(&Copy);
  return Copy;
}

void VersionGraph::retarget(const CallSite &Site, const Version &Callee) {
  assert(Site.call().getCalledFunction() == &Callee.function());
  assert(!Site.Caller->facts().Frozen);
  All[Site.Caller->Number].Callees[Site.Index] = &Callee;
}

void VersionGraph::merge(const Version &From, const Version &Into) {
  // What a dead version called is out of date. It stands in for `From` instead.
  if (Version &Revived = All[Into.Number]; !std::exchange(Revived.Live, true))
    Revived.Callees = From.Callees;
  All[From.Number].MergedInto = &Into;
}

void VersionGraph::markLive(Version &Root) {
  if (std::exchange(Root.Live, true))
    return;
  SmallVector<const Version *> Work = {&Root};
  while (!Work.empty())
    for (const Version *Callee : Work.pop_back_val()->Callees)
      if (!std::exchange(All[Callee->Number].Live, true))
        Work.push_back(Callee);
}

void VersionGraph::relink() {
  for (Version &V : All) {
    V.Live = V.CalledFromFrozen = false;
    V.Callers.clear();
    for (const Version *&Callee : V.Callees)
      if (Callee->MergedInto)
        Callee = Callee->MergedInto;
  }
  for (Version &V : All)
    if (V.Root)
      markLive(V);

  OutputSize = 0;
  for (const Version &Caller : live()) {
    OutputSize += Caller.Facts->Size;
    for (auto [Index, Callee] : enumerate(Caller.Callees)) {
      Version &Target = All[Callee->Number];
      Target.Callers.push_back({&Caller, static_cast<unsigned>(Index)});
      Target.CalledFromFrozen |= Caller.Facts->Frozen;
    }
  }
}

} // namespace attune
