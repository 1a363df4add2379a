#include "pipeline/UniformStage.h"

#include "driver/Remarks.h"
#include "driver/Stopwatch.h"
#include "manifest/Manifest.h"
#include "pipeline/Budgets.h"
#include "uniform/AAScalarParameters.h"
#include "uniform/AAUniform.h"
#include "uniform/AAUniformGrouping.h"
#include "uniform/Emitter.h"
#include "uniform/Reports.h"

#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

static bool movesParameters(const GpuTarget &Target, const Options &Opts) {
  return Opts.InReg && Target.hasScalarParameters();
}

static bool applies(const Module &M, const GpuTarget &Target,
                    const Options &Opts) {
  return (Opts.UniformGrouping || movesParameters(Target, Opts)) &&
         any_of(M, [](const Function &F) { return !F.isDeclaration(); });
}

/// A scalar parameter makes functions convergent, and a caller that has tokens
/// may not call those without one.
static bool usesConvergenceTokens(const Module &M) {
  return any_of(M, [](const Function &F) {
    return F.isIntrinsic() && !F.use_empty() &&
           F.getName().starts_with("llvm.experimental.convergence.");
  });
}

namespace {

class UniformStage {
public:
  UniformStage(Module &M, const GpuTarget &Target, MakeTargetInfo MakeInfo,
               const Options &Opts);

  void print(raw_ostream &OS);
  void rewrite(Report &Outcome);

private:
  void explain() const;

  Module &M;
  VersionGraph Versions;
  UniformContext Context;
  Attributor A;
  bool TokensForbidInReg;
};

} // namespace

UniformStage::UniformStage(Module &M, const GpuTarget &Target,
                           MakeTargetInfo MakeInfo, const Options &Opts)
    : M(M), Versions(M), Context(Versions, Target, MakeInfo),
      A(solverLimits(Opts, Versions.inputSize())),
      TokensForbidInReg(movesParameters(Target, Opts) &&
                        usesConvergenceTokens(M)) {
  A.provide(Context);
  // These manifest first: a grouping asks what will be in scalar registers.
  if (movesParameters(Target, Opts) && !TokensForbidInReg)
    for (const Version &V : Versions.originals())
      if (AAScalarParameters::appliesTo(V))
        A.seed<AAScalarParameters>(Position::function(V));
  if (Opts.UniformGrouping)
    for (const Version &V : Versions.originals())
      if (!V.facts().Frozen)
        AAUniformGrouping::seed(A, Context.bodyOf(V));
}

void UniformStage::print(raw_ostream &OS) {
  for (const Version &V : Versions.originals()) {
    for (const Argument &Param : V.function().args())
      A.seed<AAUniform>(Position::value(&V, Param));
    if (V.isExact() && !V.function().getReturnType()->isVoidTy())
      A.seed<AAUniform>(Position::result(V));
  }
  A.solve();
  printUniformity(A, OS);
}

void UniformStage::explain() const {
  const Function &First = Versions.originals().begin()->function();
  if (TokensForbidInReg)
    noteMissed(
        "ConvergenceTokens", First,
        "no parameter is passed in scalar registers, since the module uses "
        "convergence tokens");
  if (A.ranOutOfBudget())
    noteMissed(
        "WorkBudget", First,
        "the work budget ran out, so unsettled values count as divergent; "
        "raise work-budget");
  for (const Function *F : Context.TooCostly)
    noteMissed(
        "WorkBudget", *F,
        "the branches of `" + demangle(F->getName()) +
            "` are too costly to analyze, so its phis count as divergent");
  explainVectorParameters(A);
}

void UniformStage::rewrite(Report &Outcome) {
  A.solve();
  A.addTo(Outcome.Solver);
  Outcome.Solver.OutOfBudget |= !Context.TooCostly.empty();
  if (wantsRemarks(M.getContext()))
    explain();

  Stopwatch Timer(Outcome.Solver.ManifestSeconds);
  UniformPlan Plan;
  Emitter Steps(Plan);
  A.provide(Plan);
  A.provide(Steps);
  A.manifest();
  applyPlan(Plan, Outcome);
}

void runUniformStage(Module &M, const GpuTarget &Target,
                     MakeTargetInfo MakeInfo, const Options &Opts,
                     Report &Outcome) {
  if (!applies(M, Target, Opts))
    return;
  std::optional<UniformStage> Stage;
  {
    Stopwatch Timer(Outcome.Solver.SeedSeconds);
    Stage.emplace(M, Target, MakeInfo, Opts);
  }
  Stage->rewrite(Outcome);
}

void printUniformStage(Module &M, const GpuTarget &Target,
                       MakeTargetInfo MakeInfo, const Options &Opts,
                       raw_ostream &OS) {
  if (applies(M, Target, Opts))
    UniformStage(M, Target, MakeInfo, Opts).print(OS);
}

} // namespace attune
