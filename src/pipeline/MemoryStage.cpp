#include "pipeline/MemoryStage.h"

#include "address-space/AANarrowing.h"
#include "address-space/ClonePlanner.h"
#include "address-space/Explanation.h"
#include "driver/Stopwatch.h"
#include "manifest/Manifest.h"
#include "manifest/RewriteRemarks.h"
#include "out-argument/CopyPlanner.h"
#include "out-argument/OutputContext.h"
#include "out-argument/Reports.h"

#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

/// For each planner. Real programs need two or three.
constexpr unsigned MaxCloneRounds = 6;

/// Small modules get a flat allowance, and large ones a share of their size.
static uint64_t defaultCloneBudget(uint64_t Instructions) {
  return 10'000 + Instructions / 2;
}

/// Far beyond what real programs take: it is a safety net.
static uint64_t defaultWorkBudget(uint64_t Instructions) {
  return 4'000'000 + Instructions * 64;
}

static void note(const char *Name, const Function &About, const Twine &Text) {
  if (wantsRemarks(About.getContext()))
    About.getContext().diagnose(
        OptimizationRemarkMissed(RemarkPass, Name, &About) << Text.str());
}

namespace {

class MemoryStage {
public:
  MemoryStage(Module &M, GetTargetInfo GetInfo, const Options &Opts);

  /// Chooses the versions, and solves all attributes on them in one run.
  void solve();
  void print(raw_ostream &OS) const;
  Report rewrite();

private:
  SolverLimits limits() const {
    return {Opts.WorkBudget.value_or(defaultWorkBudget(Versions.outputSize())),
            Opts.ShuffleSeed};
  }
  void startRun();
  void cloneForSpaces(uint64_t Budget);
  bool cloneForOutputs(uint64_t Budget);
  void explain() const;

  Module &M;
  const Options &Opts;
  VersionGraph Versions;
  TargetFacts Target;
  std::optional<SpaceContext> Spaces;
  std::optional<OutputContext> Outputs;
  std::optional<Attributor> A;
  Report Outcome;
};

} // namespace

MemoryStage::MemoryStage(Module &M, GetTargetInfo GetInfo, const Options &Opts)
    : M(M), Opts(Opts), Versions(M), Target(M, GetInfo) {
  if (Opts.AddressSpace && Target.hasGenericSpace())
    Spaces.emplace(M, Versions, Target, Opts);
  if (Opts.OutArguments)
    Outputs.emplace(M, Versions, GetInfo);
}

/// Starts afresh on the current versions, and solves their spaces.
void MemoryStage::startRun() {
  if (A)
    A->addTo(Outcome.Solver);
  {
    Stopwatch Timer(Outcome.Solver.SeedSeconds);
    A.emplace(limits());
    if (Spaces)
      Spaces->seed(*A);
  }
  A->solve();
}

void MemoryStage::cloneForSpaces(uint64_t Budget) {
  ClonePlanner Planner(Versions, Budget);
  Planner.copyInexactCallees();
  startRun();
  for (unsigned Round = 0;
       Round != MaxCloneRounds && !A->ranOutOfBudget() && Planner.split(*A);
       ++Round)
    startRun();
  if (Planner.prune(*A))
    startRun();
  for (const Function *F : Planner.refused())
    note("CloneBudget", *F,
         "the callers of `" + demangle(F->getName()) +
             "` disagree, but another copy would exceed clone-budget=" +
             Twine(Budget));
}

/// Splitting a version further loses no space, so these runs leave spaces out.
bool MemoryStage::cloneForOutputs(uint64_t Budget) {
  if (Spaces)
    Outputs->Unsplittable = Legality(*A).functionsToKeepMixed();
  CopyPlanner Planner(Versions, SaturatingAdd(Versions.inputSize(), Budget));
  auto Run = [&](Question Asked, auto Plan) {
    Attributor Trial(limits());
    Outputs->solveUsage(Trial);
    Outputs->solveConversions(Trial, Asked);
    Trial.addTo(Outcome.Solver);
    return Plan(Trial);
  };
  unsigned Rounds = 0;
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
  uint64_t Budget =
      Opts.Clone
          ? Opts.CloneBudget.value_or(defaultCloneBudget(Versions.inputSize()))
          : 0;
  if (Spaces && Budget)
    cloneForSpaces(Budget);
  else
    startRun();
  if (!Outputs)
    return;
  if (Budget && !A->ranOutOfBudget() && cloneForOutputs(Budget))
    startRun();
  Outputs->solveUsage(*A);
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
    note("NoGenericSpace", First,
         "address spaces are inferred for AMDGPU and NVPTX compute code only, "
         "and this module is for '" +
             M.getTargetTriple().str() + "'");
  if (A->ranOutOfBudget())
    note("WorkBudget", First,
         "the work budget ran out, so unsettled pointers stay as they are; "
         "raise "
         "work-budget");
  if (Spaces)
    explainGenericAccesses(*A);
  if (Outputs)
    explainKeptParameters(*A);
}

Report MemoryStage::rewrite() {
  std::optional<Legality> Legal;
  if (Spaces) {
    A->provide(Legal.emplace(*A));
    A->liftBudget();
    for (const Version &V : Versions.live())
      A->seed<AANarrowing>(Position::function(V));
    A->solve();
  }
  A->addTo(Outcome.Solver);
  if (wantsRemarks(M.getContext()))
    explain();
  {
    Stopwatch Timer(Outcome.Solver.ManifestSeconds);
    RewritePlan Plan(Versions);
    A->manifest(Plan);
    applyPlan(Plan, Target, Outcome);
  }
  return Outcome;
}

static bool hasDefinitions(const Module &M) {
  return any_of(M, [](const Function &F) { return !F.isDeclaration(); });
}

Report runMemoryStage(Module &M, GetTargetInfo GetInfo, const Options &Opts) {
  if (!hasDefinitions(M))
    return {};
  MemoryStage Stage(M, GetInfo, Opts);
  Stage.solve();
  return Stage.rewrite();
}

void printMemoryStage(Module &M, GetTargetInfo GetInfo, const Options &Opts,
                      raw_ostream &OS) {
  if (!hasDefinitions(M))
    return;
  MemoryStage Stage(M, GetInfo, Opts);
  Stage.solve();
  Stage.print(OS);
}

} // namespace attune
