#include "attune/CallGraph.h"

#include "callgraph/FunctionFacts.h"

#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

CallSite::CallSite(const Version *Caller, unsigned Index)
    : Caller(Caller), Index(Index), Call(Caller->facts().Calls[Index]) {}

const Version &CallSite::callee() const { return *Caller->callees()[Index]; }

Version::Version(const CallGraph &Graph, const FunctionFacts &Facts,
                 unsigned Number, unsigned FunctionNumber)
    : Graph(&Graph), Facts(&Facts), Body(Facts.Body), Number(Number),
      FunctionNumber(FunctionNumber), Exact(!isOriginal() || Facts.Exact),
      Frozen(Facts.Frozen) {}

ArrayRef<const Use *> Version::callbacks() const {
  return isOriginal() ? ArrayRef(Facts->Callbacks) : ArrayRef<const Use *>();
}

bool Version::hasUnknownCallers() const {
  const Function &F = function();
  // Later passes may add calls to a function that they know by name.
  return isOriginal() &&
         (!F.hasLocalLinkage() || Facts->AddressEscapes || Facts->KnownByName ||
          !isCallableCC(F.getCallingConv()));
}

bool Version::isClonable() const { return Facts->Clonable; }

bool Version::mayChangeSignature() const {
  return !Facts->FixedSignature && hasOnlyDirectCallers() && !CalledFromFrozen;
}

constexpr size_t MaxSearchedCalls = 16;

struct CallGraph::Facts {
  explicit Facts(const Triple &Target) : Names(Target) {}
  TargetLibraryInfoImpl Names;
  TargetLibraryInfo Library{Names};
  std::deque<FunctionFacts> Functions;
};

const TargetLibraryInfo &CallGraph::library() const { return Known->Library; }

CallGraph::~CallGraph() = default;

CallGraph::CallGraph(Module &M)
    : Known(std::make_unique<Facts>(M.getTargetTriple())) {
  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    const FunctionFacts &Scanned = Known->Functions.emplace_back(F, library());
    Version &V = All.emplace_back(*this, Scanned, All.size(), All.size());
    V.Root = !Scanned.Removable;
    InputSize += Scanned.Size;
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

  // A function that is dead in the input stays: we delete only what our own
  // edits leave without callers.
  for (Version &V : All)
    if (V.Root)
      markLive(V);
  for (Version &V : All)
    V.Root |= !V.Live;
  relink();
}

ArrayRef<const Version *> CallGraph::versionsOf(const Function &F) const {
  auto Found = FunctionNumbers.find(&F);
  if (Found == FunctionNumbers.end())
    return {};
  return ByFunction[Found->second];
}

const Version *CallGraph::callee(const Version &Caller,
                                 const CallBase &Call) const {
  std::optional<unsigned> Index = indexOf(Caller, Call);
  return Index ? Caller.Callees[*Index] : nullptr;
}

std::optional<unsigned> CallGraph::indexOf(const Version &Caller,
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

const Version *CallGraph::exact(const Function &F) const {
  ArrayRef<const Version *> Found = versionsOf(F);
  return !Found.empty() && Found.front()->isExact() ? Found.front() : nullptr;
}

void CallGraph::markLive(Version &Root) {
  if (std::exchange(Root.Live, true))
    return;
  SmallVector<const Version *> Work = {&Root};
  while (!Work.empty())
    for (const Version *Callee : Work.pop_back_val()->Callees)
      if (!std::exchange(All[Callee->Number].Live, true))
        Work.push_back(Callee);
}

void CallGraph::relink() {
  for (Version &V : All) {
    V.Live = V.CalledFromFrozen = false;
    V.Callers.clear();
    for (const Version *&Callee : V.Callees)
      while (Callee->MergedInto)
        Callee = Callee->MergedInto;
  }
  for (Version &V : All) {
    V.MergedInto = nullptr;
    if (V.Root)
      markLive(V);
  }

  OutputSize = 0;
  for (const Version &Caller : live()) {
    OutputSize += Caller.Facts->Size;
    for (auto [Index, Callee] : enumerate(Caller.Callees)) {
      Version &Target = All[Callee->Number];
      Target.Callers.emplace_back(&Caller, Index);
      Target.CalledFromFrozen |= Caller.Frozen;
    }
  }
}

} // namespace attune
