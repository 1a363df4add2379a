#include "pipeline/MemoryStage.h"

#include "address-space/AANarrowing.h"
#include "address-space/ClonePlanner.h"
#include "address-space/Explanation.h"
#include "driver/Remarks.h"
#include "driver/Stopwatch.h"
#include "manifest/Manifest.h"
#include "out-argument/CopyPlanner.h"
#include "out-argument/OutputContext.h"
#include "out-argument/Reports.h"
#include "pipeline/Budgets.h"

#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

/// For each planner. Real programs need two or three.
constexpr unsigned MaxCloneRounds = 6;

namespace {

class MemoryStage {
public:
  /// It adds what it does to \p Outcome.
  MemoryStage(Module &M, const GpuTarget *Target, MakeTargetInfo MakeInfo,
              const Options &Opts, Report &Outcome);

  /// Chooses the versions, and solves all attributes on them in one run.
  void solve();
  void print(raw_ostream &OS) const;
  /// Returns whether it made operands or results of generic pointers in memory.
  bool rewrite(bool Explain);

private:
  SolverLimits limits() const {
    return solverLimits(Opts, Versions.outputSize());
  }
  /// Choosing versions counts as solving.
  template <typename Step> auto plan(Step Choose) {
    Stopwatch Timer(Outcome.Solver.SolveSeconds);
    return Choose();
  }
  void startRun();
  void cloneForSpaces(uint64_t Budget);
  bool cloneForOutputs(uint64_t Budget);
  void explain() const;

  Module &M;
  const Options &Opts;
  VersionGraph Versions;
  const GpuTarget *Target;
  std::optional<SpaceContext> Spaces;
  std::optional<OutputContext> Outputs;
  std::optional<Attributor> A;
  std::optional<Legality> Legal;
  Report &Outcome;
};

} // namespace

MemoryStage::MemoryStage(Module &M, const GpuTarget *Target,
                         MakeTargetInfo MakeInfo, const Options &Opts,
                         Report &Outcome)
    : M(M), Opts(Opts), Versions(M), Target(Target), Outcome(Outcome) {
  if (Opts.AddressSpace && Target && Target->hasGenericSpace())
    Spaces.emplace(M, Versions, *Target, Opts);
  if (Opts.OutArguments)
    Outputs.emplace(M, Versions, MakeInfo);
}

/// Starts afresh on the current versions, and solves their spaces.
void MemoryStage::startRun() {
  if (A)
    A->addTo(Outcome.Solver);
  A.emplace(limits());
  if (!Spaces)
    return;
  Spaces->seed(*A);
  A->solve();
  A->provide(Legal.emplace(*A));
}

void MemoryStage::cloneForSpaces(uint64_t Budget) {
  ClonePlanner Planner(Versions, Budget);
  Planner.copyInexactCallees();
  startRun();
  for (unsigned Round = 0; Round != MaxCloneRounds && !A->ranOutOfBudget() &&
                           plan([&] { return Planner.split(*A); });
       ++Round)
    startRun();
  if (plan([&] { return Planner.prune(*A); }))
    startRun();
  if (!wantsRemarks(M.getContext()))
    return;
  for (const Function *F : Planner.refused())
    noteMissed("CloneBudget", *F,
               "the callers of `" + demangle(F->getName()) +
                   "` disagree, but another copy would exceed clone-budget=" +
                   Twine(Budget));
}

/// Splitting a version further loses no space, so these runs leave spaces out.
bool MemoryStage::cloneForOutputs(uint64_t Budget) {
  for (const Version &V : Versions.originals())
    Outputs->Unsplittable[V.functionNumber()] =
        Legal && Legal->mustStayMixed(V);
  CopyPlanner Planner(Versions, SaturatingAdd(Versions.inputSize(), Budget));
  unsigned Rounds = 0;
  auto Run = [&](Question Asked, auto Choose) {
    Attributor Trial(limits());
    // Until a call moves, the usage of the main run holds.
    if (Rounds)
      Outputs->solveUsage(Trial);
    Outputs->solveConversions(Trial, Asked);
    Trial.addTo(Outcome.Solver);
    return plan([&] { return Choose(Trial); });
  };
  while (Rounds != MaxCloneRounds &&
         Run(Question::WithCopies,
             [&](const Attributor &Trial) { return Planner.split(Trial); }))
    ++Rounds;
  if (Rounds)
    Run(Question::Trial,
        [&](const Attributor &Trial) { Planner.prune(Trial); });
  return Rounds;
}

void MemoryStage::solve() {
  uint64_t Budget = cloneBudget(Opts, Versions.inputSize());
  if (Spaces && Budget)
    cloneForSpaces(Budget);
  else
    startRun();
  if (!Outputs)
    return;
  Outputs->solveUsage(*A);
  if (Budget && !A->ranOutOfBudget() && cloneForOutputs(Budget)) {
    startRun();
    Outputs->solveUsage(*A);
  }
  Outputs->solveConversions(*A, Question::Final);
}

void MemoryStage::print(raw_ostream &OS) const {
  if (Spaces)
    printSpaces(*A, OS);
  if (Outputs)
    printConversions(*A, OS);
}

void MemoryStage::explain() const {
  const Function &First = Versions.originals().begin()->function();
  if (Opts.AddressSpace && !Spaces)
    noteMissed(
        "NoGenericSpace", First,
        "address spaces are inferred for AMDGPU and NVPTX compute code only, "
        "and this module " +
            (M.getTargetTriple().empty()
                 ? "has no target triple"
                 : "is for '" + M.getTargetTriple().str() + "'"));
  if (A->ranOutOfBudget())
    noteMissed(
        "WorkBudget", First,
        "the work budget ran out, so unsettled pointers stay as they are; "
        "raise work-budget");
  if (Spaces)
    explainGenericAccesses(*A);
  if (Outputs)
    explainKeptParameters(*A);
}

static bool passesGenericPointers(const RewritePlan &Plan) {
  return any_of(Plan.versions().live(), [&](const Version &V) {
    return any_of(Plan.of(V).Converted, [](const ConvertedParameter &Param) {
      return any_of(Param.Fields, [](const OutputField &Field) {
        return isGenericPointer(Field.Ty);
      });
    });
  });
}

bool MemoryStage::rewrite(bool Explain) {
  if (Spaces) {
    A->liftBudget();
    for (const Version &V : Versions.live())
      A->seed<AANarrowing>(Position::function(V));
    A->solve();
  }
  A->addTo(Outcome.Solver);
  if (Explain && wantsRemarks(M.getContext()))
    explain();
  Stopwatch Timer(Outcome.Solver.ManifestSeconds);
  RewritePlan Plan(Versions);
  A->provide(Plan);
  A->manifest();
  bool MovesPointers = Spaces && passesGenericPointers(Plan);
  // Free the solver before rewriting, to lower peak memory.
  Legal.reset();
  A.reset();
  Spaces.reset();
  Outputs.reset();
  applyPlan(Plan, Target, Outcome);
  return MovesPointers;
}

static bool hasDefinitions(const Module &M) {
  return any_of(M, [](const Function &F) { return !F.isDeclaration(); });
}

Report runMemoryStage(Module &M, const GpuTarget *Target,
                      MakeTargetInfo MakeInfo, const Options &Opts) {
  if (!hasDefinitions(M))
    return {};
  Report Outcome;
  double Seconds = 0;
  auto Run = [&](const Options &With, bool Explain) {
    Stopwatch Timer(Seconds);
    MemoryStage Stage(M, Target, MakeInfo, With, Outcome);
    Stage.solve();
    return Stage.rewrite(Explain);
  };
  if (Run(Opts, /*Explain=*/true)) {
    // Those new operands and results can now be retyped.
    Options Again = Opts;
    Again.OutArguments = Again.Clone = false;
    Run(Again, /*Explain=*/false);
  }
  // All the rest, such as the version graph and the contexts, serves seeding.
  Convergence &Times = Outcome.Solver;
  Times.SeedSeconds = Seconds - Times.SolveSeconds - Times.ManifestSeconds;
  return Outcome;
}

void printMemoryStage(Module &M, const GpuTarget *Target,
                      MakeTargetInfo MakeInfo, const Options &Opts,
                      raw_ostream &OS) {
  if (!hasDefinitions(M))
    return;
  Report Ignored;
  MemoryStage Stage(M, Target, MakeInfo, Opts, Ignored);
  Stage.solve();
  Stage.print(OS);
}

} // namespace attune
