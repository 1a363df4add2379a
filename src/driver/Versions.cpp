#include "driver/Versions.h"

#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

CallSite::CallSite(const Version *Caller, unsigned Index)
    : Caller(Caller), Index(Index), Call(Caller->facts().Calls[Index]) {}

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

Obstacle Version::againstNewSignature() const {
  if (Facts->AgainstNewSignature != Obstacle::None)
    return Facts->AgainstNewSignature;
  if (hasUnknownCallers())
    return Obstacle::UnknownCallers;
  if (!callbacks().empty())
    return Obstacle::Callback;
  return CalledFromFrozen ? Obstacle::CalledFromUnoptimized : Obstacle::None;
}

constexpr size_t MaxSearchedCalls = 16;

struct VersionGraph::Library {
  explicit Library(const Triple &Target) : Names(Target) {}

  TargetLibraryInfoImpl Names;
  TargetLibraryInfo Info{Names};
};

const TargetLibraryInfo &VersionGraph::library() const {
  return KnownNames->Info;
}

VersionGraph::~VersionGraph() = default;

VersionGraph::VersionGraph(Module &M)
    : KnownNames(std::make_unique<Library>(M.getTargetTriple())) {
  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    const FunctionFacts &Facts = Functions.emplace_back(F, library());
    Version &V = All.emplace_back(Facts, All.size(), All.size());
    V.Root = !Facts.Removable;
    InputSize += Facts.Size;
  }
  FunctionNumbers.reserve(All.size());
  ByFunction.reserve(All.size());
  for (const Version &V : All) {
    FunctionNumbers[&V.function()] = V.Number;
    ByFunction.push_back({&V});
  }
  for (Version &V : All) {
    for (auto [Index, Call] : enumerate(V.Facts->Calls)) {
      if (V.Facts->Calls.size() > MaxSearchedCalls)
        CallIndices[Call] = Index;
      V.Callees.push_back(&All[FunctionNumbers.at(Call->getCalledFunction())]);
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
  auto Found = FunctionNumbers.find(&F);
  if (Found == FunctionNumbers.end())
    return {};
  return ByFunction[Found->second];
}

const Version *VersionGraph::callee(const Version &Caller,
                                    const CallBase &Call) const {
  std::optional<unsigned> Index = indexOf(Caller, Call);
  return Index ? Caller.Callees[*Index] : nullptr;
}

std::optional<unsigned> VersionGraph::indexOf(const Version &Caller,
                                              const CallBase &Call) const {
  if (ArrayRef<CallBase *> Calls = Caller.Facts->Calls;
      Calls.size() <= MaxSearchedCalls) {
    const auto *Found = find(Calls, &Call);
    if (Found == Calls.end())
      return std::nullopt;
    return Found - Calls.begin();
  }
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
      All.emplace_back(*Model.Facts, All.size(), Model.FunctionNumber);
  Copy.Callees = Model.Callees;
  ByFunction[Model.FunctionNumber].push_back(&Copy);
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
      Target.Callers.emplace_back(&Caller, Index);
      Target.CalledFromFrozen |= Caller.Facts->Frozen;
    }
  }
}

} // namespace attune
