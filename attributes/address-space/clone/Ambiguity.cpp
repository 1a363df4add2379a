#include "address-space/clone/Ambiguity.h"

#include "address-space/infer/AAPointerSpaces.h"
#include "address-space/infer/AAStoredThrough.h"

#include "llvm/IR/InstrTypes.h"

using namespace llvm;

namespace attune {

constexpr unsigned MaxPredictionSteps = 256;
constexpr double MaxWeight = 1e6;

std::optional<Facet> Facet::of(const SpaceAttribute &AA) {
  const Position &At = AA.position();
  if (At.kind() == Position::Kind::Parameter && AA.as<AAPointerSpaces>())
    return Facet{cast<Argument>(&At.value()), &AA.path()};
  if (At.kind() == Position::Kind::Result && AA.as<AAStoredThrough>())
    return Facet{nullptr, &AA.path()};
  return std::nullopt;
}

const SpaceAttribute *Facet::in(const Attributor &A, const Version &V) const {
  if (Param)
    return A.lookup<AAPointerSpaces>(
        Position::value(&V, *Param).withDetail(Path));
  return A.lookup<AAStoredThrough>(Position::result(V).withDetail(Path));
}

/// A clone is internal, so it would not have the original's unknown callers.
static SpaceSet ownSpacesOfClone(const SpaceAttribute &AA) {
  return Facet::of(AA) && !AA.position().version()->callers().empty() &&
                 AA.position().version()->hasUnknownCallers()
             ? AA.ownSpaces() - SpaceSet::Unknown
             : AA.ownSpaces();
}

namespace {

/// The ambiguous attributes on which ambiguous accesses depend.
class AmbiguousCone {
public:
  explicit AmbiguousCone(const GpuTarget &Target) : Target(Target) {}

  void addAccess(const SpaceAttribute &Address);
  Ambiguities weigh();

private:
  struct Node {
    double Weight = 0;
    bool Hopeless = false;
  };

  bool isHopeless(const SpaceAttribute &AA) const;

  const GpuTarget &Target;
  DenseMap<const SpaceAttribute *, Node> Nodes;
  std::vector<const SpaceAttribute *> InputsFirst;
};

} // namespace

bool AmbiguousCone::isHopeless(const SpaceAttribute &AA) const {
  if (ownSpacesOfClone(AA).isAmbiguous(Target))
    return true;
  bool HasCaller = false;
  bool HasHopefulCaller = false;
  for (const Dependency &Input : spaceInputsOf(AA)) {
    bool Hopeless = Nodes.lookup(&Input.input<SpaceAttribute>()).Hopeless;
    if (is_contained({Edge::FromCaller, Edge::FromFarCaller},
                     Edge(Input).kind())) {
      HasCaller = true;
      HasHopefulCaller |= !Hopeless;
    } else if (Hopeless && Edge(Input).kind() != Edge::Contents) {
      return true;
    }
  }
  return HasCaller && !HasHopefulCaller;
}

void AmbiguousCone::addAccess(const SpaceAttribute &Address) {
  SmallVector<
      std::pair<const SpaceAttribute *, AbstractAttribute::InputIterator>>
      Stack;
  auto Enter = [&](const SpaceAttribute &AA) {
    if (AA.spaces().isAmbiguous(Target) && Nodes.try_emplace(&AA).second)
      Stack.emplace_back(&AA, AA.inputs().begin());
  };
  Enter(Address);
  while (!Stack.empty()) {
    auto &[AA, Next] = Stack.back();
    if (Next == AA->inputs().end()) {
      Nodes[AA].Hopeless = isHopeless(*AA);
      InputsFirst.push_back(AA);
      Stack.pop_back();
    } else if (const Dependency &Input = *Next++;
               Edge(Input).kind() != Edge::Foreign) {
      Enter(Input.input<SpaceAttribute>());
    }
  }
  ++Nodes[&Address].Weight;
}

Ambiguities AmbiguousCone::weigh() {
  Ambiguities Found;
  for (const SpaceAttribute *AA : reverse(InputsFirst)) {
    auto [Weight, Hopeless] = Nodes.lookup(AA);
    if (Hopeless || Weight == 0)
      continue;
    if (Facet::of(*AA))
      Found.Facets[AA] = Weight;
    if (AA->position().kind() == Position::Kind::Parameter)
      Found.Parameters.push_back(AA);
    for (const Dependency &Input : spaceInputsOf(*AA))
      if (auto Source = Nodes.find(&Input.input<SpaceAttribute>());
          Source != Nodes.end())
        Source->second.Weight =
            std::min(Source->second.Weight + Weight, MaxWeight);
  }
  return Found;
}

Ambiguities findAmbiguities(const Attributor &A) {
  auto &Context = A.context<SpaceContext>();
  AmbiguousCone Cone(Context.Target);
  for (const Version &V : Context.Versions.live()) {
    if (V.isFrozen())
      continue;
    for (const Use *Address : Context.usesIn(V).Addresses) {
      const auto &Access = *cast<Instruction>(Address->getUser());
      const auto &AA =
          *A.lookup<AAPointerSpaces>(Context.positionOf(V, *Address));
      if (AA.spaces().isAmbiguous(Context.Target) &&
          (!Access.isVolatile() ||
           Context.Target.keepsVolatileIn(Access, Space::Global)))
        Cone.addAccess(AA);
    }
  }
  return Cone.weigh();
}

namespace {

/// A context-sensitive walk: it leaves a callee only by the call it came in by.
class Prediction {
public:
  Prediction(FacetSpaces Assumed, const GpuTarget &Target)
      : Assumed(Assumed), Target(Target) {}

  SpaceSet of(const SpaceAttribute &Root);

private:
  /// The calls that the walk has entered: one more than the index of the
  /// innermost in `Calls`, or zero in the version where the walk began.
  using CallStack = unsigned;
  struct Call {
    CallSite Site;
    CallStack Outer;
  };

  void visit(const SpaceAttribute &AA, CallStack In);
  void expand(const SpaceAttribute &AA, CallStack In);
  void follow(const SpaceAttribute &AA, const Dependency &To, CallStack In);
  CallStack enter(const CallSite &Site, CallStack From);

  FacetSpaces Assumed;
  const GpuTarget &Target;
  SpaceSet Result;
  unsigned Steps = 0;
  SmallVector<Call> Calls;
  SmallVector<std::pair<const SpaceAttribute *, CallStack>> Work;
  SmallDenseSet<std::pair<const SpaceAttribute *, CallStack>, 16> Seen;
};

} // namespace

void Prediction::visit(const SpaceAttribute &AA, CallStack In) {
  // An operand filters its input by space tests, which we do not predict.
  bool IsJoin = AA.position().kind() != Position::Kind::Operand;
  if (!IsJoin || !AA.spaces().isAmbiguous(Target))
    Result |= AA.spaces();
  else if (Seen.insert({&AA, In}).second)
    Work.emplace_back(&AA, In);
}

Prediction::CallStack Prediction::enter(const CallSite &Site, CallStack From) {
  for (auto [Index, Known] : enumerate(Calls))
    if (Known.Outer == From && Known.Site == Site)
      return Index + 1;
  Calls.push_back({Site, From});
  return Calls.size();
}

void Prediction::follow(const SpaceAttribute &AA, const Dependency &To,
                        CallStack In) {
  const Version *V = AA.position().version();
  const auto &Input = To.input<SpaceAttribute>();
  switch (Edge How(To); How.kind()) {
  case Edge::IntoCallee:
    return visit(Input, enter({V, How.index()}, In));
  case Edge::FromCaller:
    if (V->callers()[How.index()] == Calls[In - 1].Site)
      visit(Input, Calls[In - 1].Outer);
    return;
  case Edge::Contents:
    // The reader has found that the unknown writers can only be the host.
    if (Input.spaces().has(SpaceSet::Unknown) &&
        !AA.spaces().has(SpaceSet::Unknown)) {
      Result |= Input.spaces() - SpaceSet::Unknown;
      return;
    }
    [[fallthrough]];
  default:
    return visit(Input, In);
  }
}

void Prediction::expand(const SpaceAttribute &AA, CallStack In) {
  // A facet's inputs are in its callers. Unless the walk entered by a call of
  // this function, no single caller applies: use the planned or solved spaces.
  if (Facet::of(AA) && (!In || Calls[In - 1].Site.call().getCalledFunction() !=
                                   &AA.position().version()->function())) {
    std::optional<SpaceSet> Planned = In ? std::nullopt : Assumed(AA);
    Result |= Planned.value_or(AA.spaces());
    return;
  }
  Result |= ownSpacesOfClone(AA);
  for (const Dependency &Input : spaceInputsOf(AA)) {
    if (++Steps > MaxPredictionSteps)
      return;
    follow(AA, Input, In);
  }
}

SpaceSet Prediction::of(const SpaceAttribute &Root) {
  visit(Root, 0);
  while (!Work.empty() && !Result.isAmbiguous(Target)) {
    auto [AA, In] = Work.pop_back_val();
    expand(*AA, In);
    if (Steps > MaxPredictionSteps)
      return Root.spaces();
  }
  return Result;
}

SpaceSet predictSpaces(const SpaceAttribute &AA, FacetSpaces Assumed,
                       const GpuTarget &Target) {
  return Prediction(Assumed, Target).of(AA);
}

} // namespace attune
