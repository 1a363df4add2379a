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

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Module.h"

#include <unordered_map>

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

/// For one run only, since a new function may get the address of an old one.
class TargetInfos {
public:
  explicit TargetInfos(MakeTargetInfo MakeInfo) : MakeInfo(MakeInfo) {}

  const TargetTransformInfo &operator()(Function &F) {
    if (!Known.contains(&F))
      Known.emplace(&F, MakeInfo(F));
    return Known.at(&F);
  }

private:
  MakeTargetInfo MakeInfo;
  std::unordered_map<const Function *, TargetTransformInfo> Known;
};

class MemoryStage {
public:
  /// It adds what it does to \p Outcome.
  MemoryStage(Module &M, MakeTargetInfo MakeInfo, const Options &Opts,
              Report &Outcome);

  /// Chooses the versions, and solves all attributes on them in one run.
  void solve();
  void print(raw_ostream &OS) const;
  /// Returns whether it made operands or results of generic pointers in memory.
  bool rewrite(bool Explain);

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
  TargetInfos Infos;
  TargetFacts Target;
  std::optional<SpaceContext> Spaces;
  std::optional<OutputContext> Outputs;
  std::optional<Attributor> A;
  Report &Outcome;
};

} // namespace

MemoryStage::MemoryStage(Module &M, MakeTargetInfo MakeInfo,
                         const Options &Opts, Report &Outcome)
    : M(M), Opts(Opts), Versions(M), Infos(MakeInfo), Target(M, Infos),
      Outcome(Outcome) {
  if (Opts.AddressSpace && Target.hasGenericSpace())
    Spaces.emplace(M, Versions, Target, Opts);
  if (Opts.OutArguments)
    Outputs.emplace(M, Versions, Infos);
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
         "and this module " +
             (M.getTargetTriple().empty()
                  ? "has no target triple"
                  : "is for '" + M.getTargetTriple().str() + "'"));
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
  std::optional<Legality> Legal;
  if (Spaces) {
    A->provide(Legal.emplace(*A));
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
  applyPlan(Plan, Target, Outcome);
  return MovesPointers;
}

static bool hasDefinitions(const Module &M) {
  return any_of(M, [](const Function &F) { return !F.isDeclaration(); });
}

Report runMemoryStage(Module &M, MakeTargetInfo MakeInfo, const Options &Opts) {
  if (!hasDefinitions(M))
    return {};
  Report Outcome;
  auto Run = [&](const Options &With, bool Explain) {
    MemoryStage Stage(M, MakeInfo, With, Outcome);
    Stage.solve();
    return Stage.rewrite(Explain);
  };
  if (Run(Opts, /*Explain=*/true)) {
    // Those new operands and results can now be retyped.
    Options Again = Opts;
    Again.OutArguments = Again.Clone = false;
    Run(Again, /*Explain=*/false);
  }
  return Outcome;
}

void printMemoryStage(Module &M, MakeTargetInfo MakeInfo, const Options &Opts,
                      raw_ostream &OS) {
  if (!hasDefinitions(M))
    return;
  Report Ignored;
  MemoryStage Stage(M, MakeInfo, Opts, Ignored);
  Stage.solve();
  Stage.print(OS);
}

} // namespace attune
