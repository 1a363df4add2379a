#include "pipeline/Passes.h"

#include "driver/Stopwatch.h"
#include "ir/Demangling.h"
#include "ir/Remarks.h"
#include "pipeline/ClosedWorld.h"
#include "pipeline/Stage.h"
#include "stack/Reports.h"
#include "target/guards/Guards.h"

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/TimeProfiler.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace attune {

static bool namesTarget(const Module &M) {
  return M.getTargetTriple().getArch() != Triple::UnknownArch;
}

static Error requireLayout(const Module &M) {
  if (M.getDataLayoutStr().empty())
    return createStringError("the module has no data layout");
  return Error::success();
}

/// Fails if \p M names a target but no data layout. Code generation will give
/// it the target's, and offsets computed without would then be wrong.
static Error checkLayout(const Module &M) {
  return namesTarget(M) ? requireLayout(M) : Error::success();
}

Error checkTarget(const Module &M, const TargetMachine &Machine) {
  const Triple &Own = M.getTargetTriple();
  const Triple &Given = Machine.getTargetTriple();
  // `spir64` has no back end of its own.
  bool AreBothSPIRV = isSPIRVKernelTarget(Own) && isSPIRVKernelTarget(Given);
  if (namesTarget(M) && Own.getArch() != Given.getArch() && !AreBothSPIRV &&
      !Own.isCompatibleWith(Given))
    return createStringError("the module is for '" + Own.str() +
                             "', and the target machine for '" + Given.str() +
                             "'");
  return requireLayout(M);
}

/// Whether a precondition failed, which a remark then explains.
static bool mustPassThrough(Module &M, Error Problem) {
  if (!Problem)
    return false;
  noteMissed("Unchanged", M,
             "nothing changes, since " + toString(std::move(Problem)));
  return true;
}

/// Without a GPU's target machine, TTI calls every value uniform.
static bool lacksTargetMachine(Module &M, MakeTargetInfo MakeInfo,
                               bool Explains) {
  auto First = find_if(M, [](const Function &F) { return !F.isDeclaration(); });
  if (First == M.end() || MakeInfo(*First).hasBranchDivergence())
    return false;
  if (Explains)
    noteMissed("NoTargetMachine", M,
               "address spaces and uniform values are left alone, since the "
               "pipeline has no target machine for '" +
                   M.getTargetTriple().str() + "'");
  return true;
}

/// Whether a link must follow. A declared function of hidden visibility has to
/// be defined in the same code object, and device code is linked as bitcode.
static bool awaitsLink(Module &M, bool Explains) {
  auto Missing = find_if(M, [](const Function &F) {
    return F.isDeclaration() && F.hasHiddenVisibility() && !F.use_empty();
  });
  if (Missing == M.end())
    return false;
  if (Explains)
    noteMissed("AwaitsLink", M,
               "private pointers, alignment, read-only loads and uniform "
               "values are left to the link that brings `" +
                   readableName(Missing->getName()) +
                   "`; load the plugin there too");
  return true;
}

static Report runStages(Module &M, MakeTargetInfo MakeInfo, const Options &Opts,
                        Placement Where) {
  std::unique_ptr<GpuTarget> Target =
      GpuTarget::create(M, MakeInfo, Where.Machine);
  PassState State(M, Target.get(), MakeInfo, Opts);
  // The later phases will say the same.
  bool Explains = Where.Only != Phase::Start;
  if (Target && Target->isNative() &&
      lacksTargetMachine(M, MakeInfo, Explains)) {
    State.Target = nullptr;
    State.Opts.AddressSpace = false;
  } else if (Target && Where.Link == LinkFollows::Perhaps &&
             awaitsLink(M, Explains)) {
    Where.Link = LinkFollows::Yes;
  }
  State.Opts = Where.restrict(State.Opts);

  Convergence &Times = State.Outcome.Solver;
  double Seconds = 0;
  {
    Stopwatch Timer(Seconds);
    State.Outcome.Changed = State.Opts.ClosedWorld && closeWorld(M);
    {
      // Unless an inliner follows, clones this early would only add code.
      SaveAndRestore Clone(State.Opts.Clone,
                           State.Opts.Clone && Where.Only == Phase::Start);
      runStage(State, Phase::Start);
    }
    runStage(State, Phase::Prelude);
    // The late phase builds on the early one: a load is uniform only once it is
    // known not to be private.
    runStage(State, Phase::Early);
    runStage(State, Phase::Late);
  }
  // A link that follows may yet promote any variable.
  if (State.Target && State.Target->isNative() && Where.runs(Phase::Late) &&
      Where.Link != LinkFollows::Yes && wantsRemarks(M.getContext()))
    explainStackVariables(M);
  // All other time, as for the call graph and the contexts, counts as seeding.
  Times.SeedSeconds = Seconds - Times.SolveSeconds - Times.ManifestSeconds;
  {
    TimeTraceScope Scope("Attune: guard");
    Stopwatch Timer(Times.ManifestSeconds);
    State.Outcome.Changed |=
        Where.runs(Phase::Late)
            ? guardModule(M, MakeInfo)
            : guardAgainstRestOfPipeline(M, MakeInfo, Where.runs(Phase::Early));
  }
  return std::move(State.Outcome);
}

bool Placement::runs(Phase When) const {
  return !Only || *Only == (When == Phase::Prelude ? Phase::Early : When) ||
         (CatchesUp && When == Phase::Start);
}

Options Placement::restrict(Options Opts) const {
  // A link may replace an alloca by other memory, undo a grouping, and inline a
  // call that has `inreg` operands. It also makes functions internal by itself.
  bool IsBeforeLink = Link == LinkFollows::Yes;
  Opts.Private &= !IsBeforeLink;
  Opts.ClosedWorld &= !IsBeforeLink && runs(Phase::Start);
  for (const TransformInfo *Info : allTransforms(Opts))
    if (!runs(Info->When) ||
        (IsBeforeLink && is_contained({Phase::Start, Phase::Late}, Info->When)))
      cantFail(Opts.apply(std::string("no-") + Info->Name));
  return Opts;
}

Report optimize(Module &M, const TargetMachine &Machine, const Options &Opts) {
  if (mustPassThrough(M, checkTarget(M, Machine)))
    return {};
  return runStages(
      M, [&](Function &F) { return Machine.getTargetTransformInfo(F); }, Opts,
      {.Machine = &Machine});
}

static FunctionAnalysisManager &
functionAnalyses(Module &M, ModuleAnalysisManager &Analyses) {
  return Analyses.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
}

static auto targetInfoFrom(FunctionAnalysisManager &Analyses) {
  return [&Analyses](Function &F) {
    // Move the result out of the cache: the stage may delete the function, and
    // a new function at the same address must not get the stale entry.
    TargetTransformInfo Info =
        std::move(Analyses.getResult<TargetIRAnalysis>(F));
    Analyses.clear(F, F.getName());
    return Info;
  };
}

PreservedAnalyses PlacedPass::run(Module &M, ModuleAnalysisManager &Analyses) {
  FunctionAnalysisManager &Functions = functionAnalyses(M, Analyses);
  if (mustPassThrough(M, checkLayout(M)) ||
      !runStages(M, targetInfoFrom(Functions), Opts, Where).Changed)
    return PreservedAnalyses::all();
  // Some of the cached results belong to functions that are gone.
  Functions.clear();
  return PreservedAnalyses::none();
}

void PlacedPass::printPipeline(raw_ostream &OS,
                               function_ref<StringRef(StringRef)> Name) {
  if (Where.Only == Phase::Start)
    OS << "start<attune>";
  else
    AttunePass(Where.restrict(Opts)).printPipeline(OS, Name);
}

PreservedAnalyses AttunePass::run(Module &M, ModuleAnalysisManager &Analyses) {
  return PlacedPass(Opts, {.Machine = Machine}).run(M, Analyses);
}

void AttunePass::printPipeline(raw_ostream &OS,
                               function_ref<StringRef(StringRef)>) {
  OS << "attune";
  if (std::string Parameters = Opts.str(); !Parameters.empty())
    OS << '<' << Parameters << '>';
}

PreservedAnalyses GuardPass::run(Module &M, ModuleAnalysisManager &Analyses) {
  if (mustPassThrough(M, checkLayout(M)) ||
      !guardModule(M, targetInfoFrom(functionAnalyses(M, Analyses))))
    return PreservedAnalyses::all();
  return PreservedAnalyses::none();
}

PreservedAnalyses PrinterPass::run(Module &M, ModuleAnalysisManager &Analyses) {
  auto MakeInfo = targetInfoFrom(functionAnalyses(M, Analyses));
  std::unique_ptr<GpuTarget> Target = GpuTarget::create(M, MakeInfo, Machine);
  PassState State(M, Target.get(), MakeInfo, Opts);
  for (Phase When : {Phase::Prelude, Phase::Early, Phase::Late})
    printStage(State, When, OS);
  return PreservedAnalyses::all();
}

} // namespace attune
