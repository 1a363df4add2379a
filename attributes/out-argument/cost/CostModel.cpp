#include "out-argument/cost/CostModel.h"

#include "out-argument/OutputContext.h"
#include "out-argument/cost/Pressure.h"
#include "target/Occupancy.h"

#include "llvm/IR/IntrinsicInst.h"

#include <map>

using namespace llvm;

namespace attune {

// docs/out-arguments.md says how the first five were fitted.

/// What a word's access to the stack costs, in instructions.
constexpr double CostOfAccess = 2;
/// For addresses, temporaries and the stack pointer.
constexpr unsigned OverheadRegisters = 12;
/// The growth that counts as none: for all narrow groups together, and again
/// for all wide ones. Code that works in memory holds some of its words in
/// registers too, which the estimates do not see.
constexpr unsigned ToleratedForNarrow = 8;
constexpr unsigned ToleratedForWide = 18;
/// A wide group may raise a peak that the estimates miss, so it has to save at
/// least this share of a kernel's run time.
constexpr double RiskOfWide = 0.004;
/// Weighing may visit each instruction this often, on average.
constexpr uint64_t VisitsOfInstruction = 256;
/// A step through the call graph takes as long as this many instructions.
constexpr uint64_t VisitsOfCall = 16;
/// Keeps the estimates for deep call chains finite.
constexpr double MostWork = 1e100;

CostModel::CostModel() = default;
CostModel::~CostModel() = default;

void CostModel::freeEstimates() { Pressures.clear(); }

const Pressure &CostModel::pressureIn(const Version &V) {
  auto &Known = Pressures[&V.function()];
  if (!Known)
    Known = std::make_unique<Pressure>(V.function(), V.facts().Size);
  return *Known;
}

namespace {

/// What a version needs, including its callees.
struct Need {
  /// The live words at each point, as changes and at each call, and their peak.
  /// The changes are left out while they are those of the values alone.
  LiveChanges Live;
  SmallVector<unsigned, 0> AtCalls;
  unsigned Peak = 0;
  unsigned Registers = 0;
};

struct Estimate {
  /// Callees have lower ranks than their callers, except around a cycle.
  unsigned Rank = 0;
  bool IsVisited = false;
  /// The instructions that one call runs.
  double Work = 0;
  /// The registers before any conversion, and after the narrow ones.
  unsigned Unconverted = 0;
  unsigned WithNarrow = 0;
  /// With the groups that have been accepted so far.
  Need Now;
};

/// A version that has objects of the group being weighed, or calls one that
/// has.
struct Member {
  const Version *V = nullptr;
  SmallVector<Position, 2> Objects;
  /// Only `Registers` is set if it has no objects.
  Need Then;
  double SavedAccesses = 0;
};
/// By rank.
using Members = std::map<unsigned, Member>;

class Scales {
public:
  Scales(CostModel &Model, const Attributor &A);

  /// Returns whether \p Objects pay, and if so takes them as promoted from now.
  bool accept(const Group &Objects);

private:
  Estimate &of(const Version &V) { return Estimates[V.number()]; }
  void estimateBelow(const Version &Root);
  Need needOf(const Version &V, const LiveChanges &Live);
  unsigned registersOf(const Version &V, const Need &Own,
                       const Members &Changed);
  std::optional<Members> membersOf(const Group &Objects);
  void promote(Member &Own, const Members &All);
  double gainOf(const Member &Root, bool IsNarrow, bool InCallee);

  CostModel &Model;
  const Attributor &A;
  Occupancy Chip;
  std::vector<Estimate> Estimates;
  /// The buffer of `needOf`.
  SmallVector<int, 0> Sums;
  unsigned LastRank = 0;
  uint64_t VisitsLeft;
};

} // namespace

Scales::Scales(CostModel &Model, const Attributor &A)
    : Model(Model), A(A), Chip(A.context<OutputContext>().M),
      Estimates(A.context<OutputContext>().Versions.size()),
      VisitsLeft(A.context<OutputContext>().Versions.outputSize() *
                 VisitsOfInstruction) {}

void Scales::estimateBelow(const Version &Root) {
  SmallVector<std::pair<const Version *, bool>> Work = {{&Root, false}};
  while (!Work.empty()) {
    auto [V, HasCalleesDone] = Work.pop_back_val();
    Estimate &Own = of(*V);
    if (HasCalleesDone) {
      const Pressure &Body = Model.pressureIn(*V);
      double Sum = Body.work();
      for (auto [Call, Callee] : zip(V->facts().Calls, V->callees()))
        Sum += Body.frequencyOf(*Call) * of(*Callee).Work;
      Own.Work = std::min(Sum, MostWork);
      Own.Now = needOf(*V, Body.ofValues());
      Own.Unconverted = Own.WithNarrow = Own.Now.Registers =
          registersOf(*V, Own.Now, {});
      Own.Rank = ++LastRank;
    } else if (!std::exchange(Own.IsVisited, true)) {
      Work.emplace_back(V, true);
      for (const Version *Callee : V->callees())
        Work.emplace_back(Callee, false);
    }
  }
}

/// Leaves `Live` and `Registers` unset.
Need Scales::needOf(const Version &V, const LiveChanges &Live) {
  Sums.resize_for_overwrite(Live.size());
  int Sum = 0;
  int Peak = 0;
  for (auto [Change, At] : zip(Live, Sums))
    Peak = std::max(Peak, At = Sum += Change);
  Need Own{{}, {}, static_cast<unsigned>(Peak)};
  const Pressure &Body = Model.pressureIn(V);
  for (const CallBase *Call : V.facts().Calls)
    Own.AtCalls.push_back(Sums[Body.pointOf(*Call)]);
  return Own;
}

unsigned Scales::registersOf(const Version &V, const Need &Own,
                             const Members &Changed) {
  // Both back ends let a caller keep its values above a known callee's.
  unsigned Most = Own.Peak + OverheadRegisters;
  for (auto [Live, Callee] : zip(Own.AtCalls, V.callees())) {
    auto New = Changed.find(of(*Callee).Rank);
    const Need &Inner =
        New == Changed.end() ? of(*Callee).Now : New->second.Then;
    Most = std::max(Most, Live + Inner.Registers);
  }
  return Most;
}

/// None if the work that is left for weighing does not suffice.
std::optional<Members> Scales::membersOf(const Group &Objects) {
  Members All;
  SmallVector<const Version *> Work;
  auto Add = [&](const Version &V) -> Member & {
    estimateBelow(V);
    Member &Own = All[of(V).Rank];
    if (!std::exchange(Own.V, &V))
      Work.push_back(&V);
    return Own;
  };
  auto Spend = [&](uint64_t Visits) {
    VisitsLeft -= std::min(Visits, VisitsLeft);
    return VisitsLeft != 0;
  };
  for (const Position &Object : Objects)
    Add(*Object.version()).Objects.push_back(Object);
  for (const Version *V : Work)
    Spend(V->facts().Size);
  while (!Work.empty()) {
    const Version &V = *Work.pop_back_val();
    if (!Spend(VisitsOfCall * (V.callers().size() + V.callees().size())))
      return std::nullopt;
    for (const CallSite &Site : V.callers())
      Add(*Site.Caller);
  }
  return All;
}

void Scales::promote(Member &Own, const Members &All) {
  const Version &V = *Own.V;
  const Pressure &Body = Model.pressureIn(V);
  double Saved = 0;
  if (!Own.Objects.empty()) {
    LiveChanges Live =
        of(V).Now.Live.empty() ? Body.ofValues() : of(V).Now.Live;
    for (const Position &Object : Own.Objects) {
      std::vector<WordAccess> Accesses = wordAccessesOf(Object, A);
      Body.addVariable(Accesses, Live);
      for (const WordAccess &Each : Accesses)
        if (isa_and_nonnull<LoadInst, StoreInst, MemIntrinsic>(Each.By))
          Saved += Body.frequencyOf(*Each.By);
    }
    Own.Then = needOf(V, Live);
    Own.Then.Live = std::move(Live);
  }
  for (auto [Call, Callee] : zip(V.facts().Calls, V.callees()))
    if (auto Inner = All.find(of(*Callee).Rank); Inner != All.end())
      Saved += Body.frequencyOf(*Call) * Inner->second.SavedAccesses;
  Own.SavedAccesses = std::min(Saved, MostWork);
  Own.Then.Registers =
      registersOf(V, Own.Objects.empty() ? of(V).Now : Own.Then, All);
}

/// As a share of the root's run time. \p InCallee says that no kernel holds the
/// variables itself.
double Scales::gainOf(const Member &Root, bool IsNarrow, bool InCallee) {
  const Estimate &Known = of(*Root.V);
  unsigned Base = IsNarrow ? Known.Unconverted : Known.WithNarrow;
  unsigned Tolerated = IsNarrow ? ToleratedForNarrow : ToleratedForWide;
  auto Growth = [&](auto Scale) {
    unsigned Before = std::max({Scale(Known.Now.Registers),
                                Scale(Base) + Tolerated, Chip.freeRegisters()});
    return std::pair(Before, std::max(Scale(Root.Then.Registers), Before));
  };
  unsigned Limit = Chip.mostRegisters(Root.V->function());
  // The estimates are too rough to hold gaps against a few words.
  auto [SpanBefore, SpanAfter] = Growth([&](unsigned Registers) {
    return IsNarrow || !InCallee ? Registers : Chip.spanInCallee(Registers);
  });
  double LostWaves = 1 - (static_cast<double>(std::min(SpanBefore, Limit)) /
                          std::min(SpanAfter, Limit));
  auto [Before, After] = Growth(std::identity());
  // Past the limit, each further word is stored and loaded once more.
  unsigned Spills = 2 * (std::max(After, Limit) - std::max(Before, Limit));
  return (CostOfAccess * (Root.SavedAccesses - Spills) / Known.Work) -
         LostWaves - (IsNarrow ? 0 : RiskOfWide);
}

bool Scales::accept(const Group &Objects) {
  std::optional<Members> All = membersOf(Objects);
  bool IsNarrow = isNarrow(Objects, A);
  if (!All)
    return IsNarrow;
  bool InCallee = none_of(Objects, [](const Position &Object) {
    return Object.version()->function().hasKernelCallingConv();
  });
  double Gain = 0;
  for (Member &Own : make_second_range(*All)) {
    promote(Own, *All);
    if (Own.V->callers().empty() || Own.V->hasUnknownCallers())
      Gain += gainOf(Own, IsNarrow, InCallee);
  }
  if (Gain < 0)
    return false;
  for (Member &Own : make_second_range(*All)) {
    Need &Now = of(*Own.V).Now;
    if (Own.Objects.empty())
      Now.Registers = Own.Then.Registers;
    else
      Now = std::move(Own.Then);
    if (IsNarrow)
      of(*Own.V).WithNarrow = Now.Registers;
  }
  return true;
}

std::vector<Group> CostModel::tooCostly(const Attributor &A) {
  std::vector<Group> Groups = groupsIn(A);
  Scales Weigh(*this, A);
  std::vector<Group> Refused;
  for (Group &Each : Groups)
    if (!Weigh.accept(Each))
      Refused.push_back(std::move(Each));
  return Refused;
}

} // namespace attune
