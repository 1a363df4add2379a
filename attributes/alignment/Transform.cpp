#include "alignment/AAAlign.h"
#include "alignment/AAWantedAlignment.h"
#include "alignment/Reports.h"
#include "alignment/Variables.h"
#include "pipeline/Stage.h"

using namespace llvm;

namespace attune {

namespace {

class Alignment final : public Transform {
public:
  explicit Alignment(Stage &In) : In(In), Limits(In) {}

  void seed(Attributor &A) override {
    A.provide(Limits);
    Candidates.clear();
    for (const Version &V : In.versions().live())
      if (!V.isFrozen())
        findCandidates(In, V, Candidates);
    for (const Candidate &Access : Candidates)
      for (const Use *Address : {Access.Address, Access.Partner})
        if (Address)
          A.seed<AAAlign>(Position::value(Access.In, **Address));
  }
  void decide(Attributor &A) override {
    for (const Candidate &Access : Candidates)
      if (AAWantedAlignment::choiceFor(A, Access) && mayRewrite())
        A.seed<AAWantedAlignment>(AAWantedAlignment::positionOf(Access));
  }
  void explain(const Attributor &A) override;

private:
  void explain(const Attributor &A, const Candidate &Access);

  Stage &In;
  Variables Limits;
  std::deque<Candidate> Candidates;
  /// One search for each needed alignment, since the root cause depends on it.
  SmallDenseMap<uint64_t, RootCauses, 4> Searches;
};

} // namespace

/// Walks from the address towards its sources, and blames the first position
/// that has a cause of its own or whose sources are all aligned enough.
void Alignment::explain(const Attributor &A, const Candidate &Access) {
  const Use *Address = Access.Address;
  if (AAWantedAlignment::provenFor(A, *Access.In, *Address) >= Access.Least)
    Address = Access.Partner;
  auto FallsShort = [&](const Dependency &Source) {
    return Source.input<AAAlign>().state().alignment() < Access.Least;
  };
  const auto &Pointer =
      *A.lookup<AAAlign>(Position::value(Access.In, **Address));
  if (Pointer.state().Known.hasConflict())
    return;
  const AAAlign &Root = *Searches[Access.Least.value()]
                             .of(
                                 Pointer,
                                 [&](const AbstractAttribute &AA) {
                                   return AA.as<AAAlign>()->cause() ||
                                          none_of(AA.inputs(), FallsShort);
                                 },
                                 FallsShort)
                             .as<AAAlign>();

  Objection Why = Root.cause() ? Root.cause() : unaligned::Offset;
  if (Why == reason::KernelParameter || Why == reason::PassedInMemory ||
      Why == reason::UnknownOperation)
    Why = unaligned::Undeclared;
  In.reportMissed(NotWidened, *Address->getUser(), *Why,
                  Root.position().subject());
}

/// One remark for each run of adjacent accesses in which none gains.
void Alignment::explain(const Attributor &A) {
  for (auto Run = Candidates.begin(); Run != Candidates.end();) {
    auto End = std::find_if(std::next(Run), Candidates.end(),
                            [](const Candidate &C) { return C.StartsRun; });
    if (std::none_of(Run, End, [&](const Candidate &Access) {
          return AAWantedAlignment::choiceFor(A, Access);
        }))
      explain(A, *Run);
    Run = End;
  }
}

static std::unique_ptr<Transform> create(Stage &In) {
  return hasNativeGpu(In) && In.gpu()->hasGenericSpace()
             ? makeTransform<Alignment>(In)
             : nullptr;
}

// Late, so that it sees unrolled loops, narrowed pointers and each clone's own
// callers, and pads no alloca that is yet to be promoted to registers.
const TransformInfo AlignmentTransform = {
    "alignment", Phase::Late, create, {&AlignedAccesses, &AlignedVariables}};

} // namespace attune
