// A call's key says, for each facet of its callee, which one space the call
// gives it. Calls with equal keys share a version. When a version gets a key,
// the keys of its own calls are predicted from it, so that one round can
// specialize a whole call tree.

#include "address-space/clone/ClonePlanner.h"

#include "attune/Transform.h"
#include "callgraph/PrivateClones.h"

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
  Round(ClonePlanner &Planner, const Attributor &A, Ambiguities Found,
        VersionEditor &Editor)
      : Planner(Planner), Editor(Editor), Versions(Editor.graph()), A(A),
        Target(A.context<SpaceContext>().Target),
        Weights(std::move(Found.Facets)) {}
  void run();

private:
  using SiteID = std::pair<const Version *, unsigned>;

  struct VersionPlan {
    /// The version whose solved attributes stand for this one's.
    const Version *Solved = nullptr;
    Key Spaces;
    /// Its key is settled for this round.
    bool Claimed = false;
  };
  /// Calls to version `From` that all want a version with key `Spaces`.
  struct Request {
    const Version *From;
    Key Spaces;
    SmallVector<CallSite, 1> Sites;
  };
  /// The key that one call wants, and about how many accesses would gain.
  struct Wish {
    Key Spaces;
    double Gain = 0;
  };
  /// A facet of a callee, and the attribute that one call feeds it from.
  struct Binding {
    unsigned FacetNumber;
    const SpaceAttribute *InCallee, *InCaller;
  };

  ArrayRef<Facet> facetsOf(const Version &V) const;
  void bindCallersOf(const Version &V);
  SpaceSet keyElement(SpaceSet Spaces) const;
  std::optional<SpaceSet> assumedFor(const Version &Caller,
                                     const SpaceAttribute &AA) const;
  Wish wishOf(const CallSite &Site, ArrayRef<Binding> Bound) const;
  Request &requestFor(const Version &Callee, const Wish &Wanted, size_t First);
  void request(ArrayRef<CallSite> Sites);
  const Version *serve(const Request &Wanted);
  void claim(const Version &V, const Key &Spaces);

  ClonePlanner &Planner;
  VersionEditor &Editor;
  const CallGraph &Versions;
  const Attributor &A;
  const GpuTarget &Target;
  MapVector<const SpaceAttribute *, double> Weights;

  std::deque<VersionPlan> Plans;
  DenseMap<SiteID, SmallVector<Binding, 1>> Bindings;
  std::deque<Request> Requests;
  /// The most profitable first, and then the oldest.
  std::priority_queue<std::pair<double, int64_t>> Queue;
  DenseMap<SiteID, const Request *> LatestRequest;
};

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
  bool IsFixed = !Stage::of(A).maySplit(V);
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

/// The space that this round has given to \p AA, if it is a facet of \p Caller.
std::optional<SpaceSet>
ClonePlanner::Round::assumedFor(const Version &Caller,
                                const SpaceAttribute &AA) const {
  const VersionPlan &Plan = Plans[Caller.number()];
  ArrayRef<Facet> Own = facetsOf(Caller);
  const Facet *Found = find(Own, *Facet::of(AA));
  if (!Plan.Claimed || AA.position().version() != Plan.Solved ||
      Found == Own.end())
    return std::nullopt;
  return Plan.Spaces[Found - Own.begin()];
}

ClonePlanner::Round::Wish
ClonePlanner::Round::wishOf(const CallSite &Site,
                            ArrayRef<Binding> Bound) const {
  auto Assumed = [&](const SpaceAttribute &AA) {
    return assumedFor(*Site.Caller, AA);
  };
  Wish Wanted{Key(facetsOf(Site.callee()).size(), SpaceSet::Unknown)};
  for (const auto &[Number, InCallee, InCaller] : Bound) {
    SpaceSet Given = keyElement(predictSpaces(*InCaller, Assumed, Target));
    Wanted.Spaces[Number] = Given;
    if (Given.has(SpaceSet::everySpace()))
      Wanted.Gain += Weights.lookup(InCallee);
  }
  return Wanted;
}

/// Finds an equal request at index \p First or later, or adds one. It searches
/// only the latest few, so that a function with many calls takes linear time.
ClonePlanner::Round::Request &
ClonePlanner::Round::requestFor(const Version &Callee, const Wish &Wanted,
                                size_t First) {
  size_t Searched = std::min(Requests.size() - First, MaxVersionsOfFunction);
  for (Request &Known : drop_begin(Requests, Requests.size() - Searched))
    if (Known.From == &Callee && Known.Spaces == Wanted.Spaces)
      return Known;
  Queue.emplace(Wanted.Gain / Callee.facts().Size, -std::ssize(Requests));
  return Requests.emplace_back(Request{&Callee, Wanted.Spaces, {}});
}

/// Requests a better callee for the \p Sites that need one, superseding their
/// earlier requests.
void ClonePlanner::Round::request(ArrayRef<CallSite> Sites) {
  size_t First = Requests.size();
  for (const CallSite &Site : Sites) {
    auto Bound =
        Bindings.find({Plans[Site.Caller->number()].Solved, Site.Index});
    if (Bound == Bindings.end() || Site.Caller->isFrozen())
      continue;
    LatestRequest.erase({Site.Caller, Site.Index});
    Wish Wanted = wishOf(Site, Bound->second);
    // Even without a gain, a call must leave a callee that others have claimed.
    const VersionPlan &Current = Plans[Site.callee().number()];
    if (fits(Wanted.Spaces, Current.Spaces) ||
        (Wanted.Gain == 0 && !Current.Claimed))
      continue;
    Request &Joined = requestFor(Site.callee(), Wanted, First);
    Joined.Sites.push_back(Site);
    LatestRequest[{Site.Caller, Site.Index}] = &Joined;
  }
}

void ClonePlanner::Round::claim(const Version &V, const Key &Spaces) {
  Plans[V.number()].Spaces = Spaces;
  Plans[V.number()].Claimed = true;
  SmallVector<CallSite> Calls;
  for (unsigned Index = 0; Index != V.callees().size(); ++Index)
    Calls.emplace_back(&V, Index);
  request(Calls);
}

/// The version for \p Wanted, or null if the limits allow no further clone.
const Version *ClonePlanner::Round::serve(const Request &Wanted) {
  const Version &From = *Wanted.From;
  unsigned NumVersions = 0;
  for (const Version *V : Versions.versionsOf(From)) {
    if (!Editor.numCalls(*V))
      continue;
    if (fits(Wanted.Spaces, Plans[V->number()].Spaces))
      return V;
    ++NumVersions;
  }

  // If these are all of the version's calls, specialize it without a clone.
  const VersionPlan &Model = Plans[From.number()];
  if (Wanted.Sites.size() == Editor.numCalls(From) && !Model.Claimed &&
      From.hasOnlyDirectCallers()) {
    claim(From, Wanted.Spaces);
    return &From;
  }

  const Version *Clone =
      NumVersions < MaxVersionsOfFunction ? Editor.clone(From) : nullptr;
  if (Clone) {
    Plans.push_back({Model.Solved, {}});
    claim(*Clone, Wanted.Spaces);
  }
  return Clone;
}

void ClonePlanner::Round::run() {
  Plans.resize(Versions.size());
  Planner.Facets.resize(Versions.numFunctions());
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
        Editor.retarget(Site, *Callee);
  }
}

void ClonePlanner::split(const Attributor &A, VersionEditor &Editor) {
  Ambiguities Found = findAmbiguities(A);
  if (Found.Facets.empty())
    return;
  auto &Context = A.context<SpaceContext>();
  bool MissesCalls = false;
  for (const SpaceAttribute *Param : Found.Parameters) {
    Context.Summaries.followCallByCall(Param->path());
    MissesCalls |= Param->skipsRelays();
  }
  if (!MissesCalls)
    return Round(*this, A, std::move(Found), Editor).run();
  Stage::of(A).trial([&](Attributor &Trial) {
    Context.solve(Trial);
    if (!Trial.ranOutOfBudget())
      Round(*this, Trial, findAmbiguities(Trial), Editor).run();
  });
}

static bool mayCarryPointer(const Type *Ty) {
  return Ty->isPtrOrPtrVectorTy() || Ty->isAggregateType();
}

void cloneInexactCallees(VersionEditor &Editor) {
  cloneForDirectCalls(Editor, [](const Version &V) {
    return !V.isExact() &&
           any_of(V.function().getFunctionType()->subtypes(), mayCarryPointer);
  });
}

} // namespace attune
