#include "pipeline/Passes.h"

#include "pipeline/MemoryStage.h"
#include "pipeline/UniformStage.h"

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace attune {

/// Spaces come first: a load is uniform only once it is known not to be
/// private.
static Report runStages(Module &M, MakeTargetInfo MakeInfo,
                        StringRef DefaultChip, const Options &Opts) {
  Report Outcome;
  if (Opts.AddressSpace || Opts.OutArguments)
    Outcome = runMemoryStage(M, MakeInfo, Opts);
  runUniformStage(M, MakeInfo, DefaultChip, Opts, Outcome);
  return Outcome;
}

Report optimize(Module &M, const TargetMachine &Machine, const Options &Opts) {
  return runStages(
      M, [&](Function &F) { return Machine.getTargetTransformInfo(F); },
      Machine.getTargetCPU(), Opts);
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

PreservedAnalyses AttunePass::run(Module &M, ModuleAnalysisManager &Analyses) {
  FunctionAnalysisManager &Functions = functionAnalyses(M, Analyses);
  if (!runStages(M, targetInfoFrom(Functions), "", Opts).Changed)
    return PreservedAnalyses::all();
  // Some of the cached results belong to functions that are gone.
  Functions.clear();
  return PreservedAnalyses::none();
}

void AttunePass::printPipeline(raw_ostream &OS,
                               function_ref<StringRef(StringRef)>) {
  OS << "attune";
  if (std::string Parameters = Opts.str(); !Parameters.empty())
    OS << '<' << Parameters << '>';
}

PreservedAnalyses PrinterPass::run(Module &M, ModuleAnalysisManager &Analyses) {
  auto MakeInfo = targetInfoFrom(functionAnalyses(M, Analyses));
  printMemoryStage(M, MakeInfo, Opts, OS);
  printUniformStage(M, MakeInfo, Opts, OS);
  return PreservedAnalyses::all();
}

} // namespace attune
