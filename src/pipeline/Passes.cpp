#include "pipeline/Passes.h"

#include "driver/Remarks.h"
#include "driver/Stopwatch.h"
#include "pipeline/MemoryStage.h"
#include "pipeline/Preconditions.h"
#include "pipeline/UniformStage.h"
#include "target/guards/Guards.h"

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace attune {

static Function *firstDefinition(Module &M) {
  auto Found = find_if(M, [](const Function &F) { return !F.isDeclaration(); });
  return Found == M.end() ? nullptr : &*Found;
}

static void note(const char *Name, Module &M, const Twine &Text) {
  if (Function *First = firstDefinition(M))
    noteMissed(Name, *First, Text);
}

/// Whether a precondition failed, which a remark then explains.
static bool mustPassThrough(Module &M, Error Problem) {
  if (!Problem)
    return false;
  note("Unchanged", M,
       "nothing changes, since " + toString(std::move(Problem)));
  return true;
}

/// A pipeline without a GPU's target machine calls every value uniform.
static bool lacksTargetMachine(Module &M, MakeTargetInfo MakeInfo) {
  Function *First = firstDefinition(M);
  if (!First || MakeInfo(*First).hasBranchDivergence())
    return false;
  note("NoTargetMachine", M,
       "address spaces and uniform values are left alone, since the "
       "pipeline has no target machine for '" +
           M.getTargetTriple().str() + "'");
  return true;
}

Options beforeLink(Options Opts) {
  Opts.Private = Opts.UniformGrouping = Opts.InReg = false;
  return Opts;
}

/// A hidden symbol is defined in the same code object, and device code is
/// linked as bitcode.
static bool awaitsLink(Module &M) {
  auto Missing = find_if(M, [](const Function &F) {
    return F.isDeclaration() && F.hasHiddenVisibility() && !F.use_empty();
  });
  if (Missing == M.end())
    return false;
  note(
      "AwaitsLink", M,
      "private pointers and uniform values are left to the link that brings `" +
          demangle(Missing->getName()) + "`; load the plugin there too");
  return true;
}

/// Spaces come first: a load is uniform only once it is known not to be
/// private.
static Report runStages(Module &M, MakeTargetInfo MakeInfo, Options Opts,
                        const Placement &Where) {
  std::unique_ptr<GpuTarget> Target =
      GpuTarget::create(M, MakeInfo, Where.Machine);
  if (Target && lacksTargetMachine(M, MakeInfo))
    Opts.AddressSpace = Opts.UniformGrouping = Opts.InReg = false;
  else if (Target && Where.MayPrecedeLink && awaitsLink(M))
    Opts = beforeLink(Opts);

  Report Outcome;
  if (Opts.AddressSpace || Opts.OutArguments)
    Outcome = runMemoryStage(M, Target.get(), MakeInfo, Opts);
  if (Target)
    runUniformStage(M, *Target, MakeInfo, Opts, Outcome);
  {
    Stopwatch Timer(Outcome.Solver.ManifestSeconds);
    Outcome.Changed |= Where.IsGuardedLater ? guardAgainstRestOfPipeline(M)
                                            : guardModule(M, MakeInfo);
  }
  return Outcome;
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
    // We take the result for ourselves: the stage may delete the function, and
    // a new one at its address must not find it.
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
  printMemoryStage(M, Target.get(), MakeInfo, Opts, OS);
  if (Target)
    printUniformStage(M, *Target, MakeInfo, Opts, OS);
  return PreservedAnalyses::all();
}

} // namespace attune
