#include "pipeline/MemoryStage.h"

#include "address-space/AANarrowing.h"
#include "address-space/ClonePlanner.h"
#include "address-space/Explanation.h"
#include "driver/Stopwatch.h"
#include "manifest/Manifest.h"
#include "manifest/RewriteRemarks.h"

#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

/// A round specializes whole call trees. Another is needed only where a space
/// comes back through a result, or the planner's guess was too careful.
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
  MemoryStage(Module &M, const TargetFacts &Target, const Options &Opts)
      : Opts(Opts), Versions(M),
        Spaces(M, Versions, Target, Opts.HostPointersGlobal) {}

  /// Chooses the versions, and solves their spaces.
  const Attributor &solve();
  Report rewrite();

private:
  void solveOnce();
  void chooseClones(uint64_t Budget);

  const Options &Opts;
  VersionGraph Versions;
  SpaceContext Spaces;
  std::optional<Attributor> A;
  Report Outcome;
};

} // namespace

void MemoryStage::solveOnce() {
  if (A)
    A->addTo(Outcome.Solver);
  {
    Stopwatch Timer(Outcome.Solver.SeedSeconds);
    A.emplace(SolverLimits{
        Opts.WorkBudget.value_or(defaultWorkBudget(Versions.outputSize())),
        Opts.ShuffleSeed});
    Spaces.seed(*A);
  }
  A->solve();
}

void MemoryStage::chooseClones(uint64_t Budget) {
  ClonePlanner Planner(Versions, Budget);
  Planner.copyInexactCallees();
  solveOnce();
  for (unsigned Round = 0;
       Round != MaxCloneRounds && !A->ranOutOfBudget() && Planner.split(*A);
       ++Round)
    solveOnce();
  if (Planner.prune(*A))
    solveOnce();
  for (const Function *F : Planner.refused())
    note("CloneBudget", *F,
         "the callers of `" + demangle(F->getName()) +
             "` disagree, but another copy would exceed clone-budget=" +
             Twine(Budget));
}

const Attributor &MemoryStage::solve() {
  uint64_t Budget =
      Opts.CloneBudget.value_or(defaultCloneBudget(Versions.inputSize()));
  if (Opts.Clone && Budget)
    chooseClones(Budget);
  else
    solveOnce();
  return *A;
}

Report MemoryStage::rewrite() {
  Legality Legal(*A);
  A->provide(Legal);
  A->liftBudget();
  for (const Version &V : Versions.live())
    A->seed<AANarrowing>(Position::function(V));
  A->solve();
  A->addTo(Outcome.Solver);

  if (A->ranOutOfBudget())
    note("WorkBudget", Versions.live().begin()->function(),
         "the work budget ran out, so unsettled pointers stay generic; raise "
         "work-budget");
  if (wantsRemarks(Spaces.M.getContext()))
    explainGenericAccesses(*A);

  {
    Stopwatch Timer(Outcome.Solver.ManifestSeconds);

    RewritePlan Plan(Versions);
    A->manifest(Plan);
    applyPlan(Plan, Spaces.Target, Outcome);
  }
  return Outcome;
}

Report runMemoryStage(Module &M, GetTargetInfo GetInfo, const Options &Opts) {
  if (!Opts.AddressSpace)
    return {};
  std::optional<TargetFacts> Target = TargetFacts::of(M, GetInfo);
  if (!Target) {
    auto Defined = find_if(M, [](Function &F) { return !F.isDeclaration(); });
    if (Defined != M.end())
      note(
          "NoGenericSpace", *Defined,
          "address spaces are inferred for AMDGPU and NVPTX compute code only, "
          "and this module is for '" +
              M.getTargetTriple().str() + "'");
    return {};
  }
  MemoryStage Stage(M, *Target, Opts);
  Stage.solve();
  return Stage.rewrite();
}

void printMemoryStage(Module &M, GetTargetInfo GetInfo, const Options &Opts,
                      raw_ostream &OS) {
  std::optional<TargetFacts> Target = TargetFacts::of(M, GetInfo);
  if (Opts.AddressSpace && Target)
    printSpaces(MemoryStage(M, *Target, Opts).solve(), OS);
}

} // namespace attune
