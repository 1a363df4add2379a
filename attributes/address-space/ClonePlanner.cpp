// A call's key says, for each facet of its callee, which one space the call
// gives it. Calls with equal keys share a version. When a version gets a key,
// the keys of its own calls are predicted from it, so that one round can
// specialize a whole call tree.

#include "address-space/ClonePlanner.h"

#include "llvm/IR/InstrTypes.h"

#include <queue>

using namespace llvm;

namespace attune {

constexpr size_t MaxFacetsOfFunction = 64;
constexpr size_t MaxVersionsOfFunction = 64;

/// Each element is one space, `Unknown` for any mix, or empty for a pointer
/// that points nowhere and so fits any version.
using Key = SmallVector<SpaceSet, 8>;

static bool fits(const Key &Call, const Key &Callee) {
  return all_of(zip_equal(Call, Callee), [](auto Pair) {
    auto [Given, Taken] = Pair;
    return Given == SpaceSet() || Given == Taken;
  });
}

class ClonePlanner::Round {
public:
  Round(ClonePlanner &Planner, const Attributor &A);
  bool run();

private:
  using SiteID = std::pair<const Version *, unsigned>;

  struct VersionPlan {
    /// The version whose solved attributes stand for this one's.
    const Version *Solved = nullptr;
    Key Spaces;
    unsigned NumCalls = 0;
    /// Its key is settled for this round.
    bool Claimed = false;
  };
  /// Calls to one version that want the same other one.
  struct Request {
    const Version *From;
    Key Spaces;
    SmallVector<CallSite, 1> Sites;
  };
  struct Binding {
    unsigned FacetNumber;
    const SpaceAttribute *InCallee, *InCaller;
  };

  ArrayRef<Facet> facetsOf(const Version &V) const;
  void bindCallersOf(const Version &V);
  SpaceSet keyElement(SpaceSet Spaces) const;
  void request(ArrayRef<CallSite> Sites);
  const Version *serve(const Request &Wanted);
  void claim(const Version &V, const Key &Spaces);
  void move(const CallSite &Site, const Version &To);
  void countCall(const Version &Callee, int Delta);

  ClonePlanner &Planner;
  VersionGraph &Versions;
  const Attributor &A;
  const GpuTarget &Target;
  MapVector<const SpaceAttribute *, double> Weights;

  std::deque<VersionPlan> Plans;
  DenseMap<SiteID, SmallVector<Binding, 1>> Bindings;
  std::deque<Request> Requests;
  /// The most profitable first, and then the oldest.
  std::priority_queue<std::pair<double, int64_t>> Queue;
  DenseMap<SiteID, const Request *> LatestRequest;
  uint64_t Size;
  bool Moved = false;
};

ClonePlanner::Round::Round(ClonePlanner &Planner, const Attributor &A)
    : Planner(Planner), Versions(Planner.Versions), A(A),
      Target(A.context<SpaceContext>().Target), Weights(findAmbiguousFacets(A)),
      Size(Versions.outputSize()) {}

ArrayRef<Facet> ClonePlanner::Round::facetsOf(const Version &V) const {
  return Planner.Facets[V.functionNumber()];
}

SpaceSet ClonePlanner::Round::keyElement(SpaceSet Spaces) const {
  if (Spaces.pointsNowhere())
    return {};
  std::optional<Space> Only = Spaces.onlySpace(Target);
  if (!Only)
    return SpaceSet::Unknown;
  return Only == Space::Constant && Target.constantIsGlobal() ? Space::Global
                                                              : *Only;
}

void ClonePlanner::Round::bindCallersOf(const Version &V) {
  VersionPlan &Plan = Plans[V.number()];
  Plan.Solved = &V;
  Plan.NumCalls = V.callers().size();
  bool IsFixed = A.context<Legality>().mustStayMixed(V);
  for (auto [Number, Part] : enumerate(facetsOf(V))) {
    const SpaceAttribute *AA = Part.in(A, V);
    Plan.Spaces.push_back(AA ? keyElement(AA->spaces()) : SpaceSet::Unknown);
    if (!AA || IsFixed)
      continue;
    for (const Dependency &Input : spaceInputsOf(*AA)) {
      if (Edge(Input).kind() != Edge::FromCaller)
        continue;
      const CallSite &Site = V.callers()[Edge(Input).index()];
      Bindings[{Site.Caller, Site.Index}].push_back(
          {static_cast<unsigned>(Number), AA, &Input.input<SpaceAttribute>()});
    }
  }
}

/// Asks for a better callee for those of \p Sites that would gain from one.
void ClonePlanner::Round::request(ArrayRef<CallSite> Sites) {
  size_t First = Requests.size();
  for (const CallSite &Site : Sites) {
    const VersionPlan &Caller = Plans[Site.Caller->number()];
    auto Bound = Bindings.find({Caller.Solved, Site.Index});
    if (Bound == Bindings.end() || Site.Caller->facts().Frozen)
      continue;
    auto Assumed = [&](const SpaceAttribute &AA) -> std::optional<SpaceSet> {
      ArrayRef<Facet> Own = facetsOf(*Site.Caller);
      const Facet *Found = find(Own, *Facet::of(AA));
      if (AA.position().version() != Caller.Solved || Found == Own.end() ||
          !Caller.Claimed)
        return std::nullopt;
      return Caller.Spaces[Found - Own.begin()];
    };

    const Version &Callee = Site.callee();
    const Key &Current = Plans[Callee.number()].Spaces;
    Key Spaces(Current.size(), SpaceSet::Unknown);
    double Gain = 0;
    for (const auto &[Number, InCallee, InCaller] : Bound->second) {
      Spaces[Number] = keyElement(predictSpaces(*InCaller, Assumed, Target));
      if (Spaces[Number].has(SpaceSet::everySpace()))
        Gain += Weights.lookup(InCallee);
    }
    LatestRequest.erase({Site.Caller, Site.Index});
    if (fits(Spaces, Current) || (Gain == 0 && !Plans[Callee.number()].Claimed))
      continue;

    size_t Oldest =
        std::max(First, Requests.size() -
                            std::min(Requests.size(), MaxVersionsOfFunction));
    auto Same = std::find_if(Requests.begin() + Oldest, Requests.end(),
                             [&](const Request &R) {
                               return R.From == &Callee && R.Spaces == Spaces;
                             });
    if (Same == Requests.end()) {
      Queue.emplace(Gain / Callee.facts().Size, -std::ssize(Requests));
      Same = Requests.insert(Same, {&Callee, Spaces, {}});
    }
    Same->Sites.push_back(Site);
    LatestRequest[{Site.Caller, Site.Index}] = &*Same;
  }
}

static bool livesOnlyByCalls(const Version &V) {
  return !V.isOriginal() || V.facts().Removable;
}

/// Keeps `Size` current. It does not follow a death any further, and so errs on
/// the large side.
void ClonePlanner::Round::countCall(const Version &Callee, int Delta) {
  unsigned &Count = Plans[Callee.number()].NumCalls;
  if (Count == 0 && livesOnlyByCalls(Callee))
    Size += Callee.facts().Size;
  Count += Delta;
  if (Count == 0 && livesOnlyByCalls(Callee))
    Size -= Callee.facts().Size;
}

void ClonePlanner::Round::move(const CallSite &Site, const Version &To) {
  if (&Site.callee() == &To)
    return;
  countCall(Site.callee(), -1);
  countCall(To, +1);
  Versions.retarget(Site, To);
  Moved = true;
}

void ClonePlanner::Round::claim(const Version &V, const Key &Spaces) {
  Plans[V.number()].Spaces = Spaces;
  Plans[V.number()].Claimed = true;
  SmallVector<CallSite> Calls;
  for (unsigned Index = 0; Index != V.callees().size(); ++Index)
    Calls.emplace_back(&V, Index);
  request(Calls);
}

/// The version for \p Wanted, or null if there is no room for it.
const Version *ClonePlanner::Round::serve(const Request &Wanted) {
  const Version &From = *Wanted.From;
  unsigned NumVersions = 0;
  for (const Version *V : Versions.versionsOf(From)) {
    const VersionPlan &Plan = Plans[V->number()];
    NumVersions += Plan.NumCalls != 0;
    if (Plan.NumCalls && fits(Wanted.Spaces, Plan.Spaces))
      return V;
  }

  // The last callers of a version can keep it.
  const VersionPlan &Model = Plans[From.number()];
  if (Wanted.Sites.size() == Model.NumCalls && !Model.Claimed &&
      !From.hasUnknownCallers() && From.callbacks().empty()) {
    claim(From, Wanted.Spaces);
    return &From;
  }
  if (From.facts().AgainstCopying != Obstacle::None ||
      NumVersions >= MaxVersionsOfFunction)
    return nullptr;
  if (Size + From.facts().Size > Planner.SizeLimit) {
    Planner.Refused.insert(&From.function());
    return nullptr;
  }

  const Version &Copy = Versions.addCopyOf(From);
  Plans.push_back({Model.Solved, {}});
  for (const Version *Callee : Copy.callees())
    countCall(*Callee, +1);
  claim(Copy, Wanted.Spaces);
  return &Copy;
}

bool ClonePlanner::Round::run() {
  if (Weights.empty())
    return false;
  Plans.resize(Versions.size());
  Planner.Facets.resize(llvm::size(Versions.originals()));
  for (const SpaceAttribute *AA : make_first_range(Weights)) {
    auto &Known = Planner.Facets[AA->position().version()->functionNumber()];
    if (Known.size() < MaxFacetsOfFunction &&
        !is_contained(Known, *Facet::of(*AA)))
      Known.push_back(*Facet::of(*AA));
  }
  for (const Version &V : Versions.live())
    bindCallersOf(V);
  for (const Version &V : Versions.live())
    if (!facetsOf(V).empty())
      request(V.callers());

  while (!Queue.empty()) {
    Request &Wanted = Requests[-Queue.top().second];
    Queue.pop();
    erase_if(Wanted.Sites, [&](const CallSite &Site) {
      return LatestRequest.lookup({Site.Caller, Site.Index}) != &Wanted;
    });
    if (Wanted.Sites.empty())
      continue;
    if (const Version *Callee = serve(Wanted))
      for (const CallSite &Site : Wanted.Sites)
        move(Site, *Callee);
  }
  return Moved;
}

bool ClonePlanner::split(const Attributor &A) {
  Refused.clear();
  bool Moved = Round(*this, A).run();
  if (Moved)
    Versions.relink();
  return Moved;
}

static bool mayCarryPointer(const Type *Ty) {
  return Ty->isPtrOrPtrVectorTy() || Ty->isAggregateType();
}

void ClonePlanner::copyInexactCallees() {
  uint64_t Size = Versions.outputSize();
  SmallVector<const Version *> Originals(
      make_pointer_range(Versions.originals()));
  DenseMap<const Version *, const Version *> Copies;
  for (const Version *V : Originals) {
    const FunctionFacts &Facts = V->facts();
    if (V->isExact() || V->callers().empty() ||
        Facts.AgainstCopying != Obstacle::None ||
        none_of(V->function().getFunctionType()->subtypes(), mayCarryPointer))
      continue;
    bool Replaces =
        Facts.Removable && none_of(V->callers(), [](const CallSite &Site) {
          return Site.Caller->facts().Frozen;
        });
    if (!Replaces && Size + Facts.Size > SizeLimit)
      continue;
    Size += Replaces ? 0 : Facts.Size;
    Copies[V] = &Versions.addCopyOf(*V);
  }
  if (Copies.empty())
    return;

  for (const Version *Original : Originals)
    if (!Original->facts().Frozen)
      for (const Version *Caller : Versions.versionsOf(*Original))
        for (unsigned Index = 0; Index != Caller->callees().size(); ++Index)
          if (const Version *Copy = Copies.lookup(Caller->callees()[Index]))
            Versions.retarget({Caller, Index}, *Copy);
  Versions.relink();
}

} // namespace attune
