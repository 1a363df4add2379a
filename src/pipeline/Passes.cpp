#include "pipeline/Passes.h"

#include "pipeline/MemoryStage.h"

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace attune {

Report optimize(Module &M, const TargetMachine &Machine, const Options &Opts) {
  return runMemoryStage(
      M, [&](Function &F) { return Machine.getTargetTransformInfo(F); }, Opts);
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
  if (!runMemoryStage(M, targetInfoFrom(Functions), Opts).Changed)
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
  printMemoryStage(M, targetInfoFrom(functionAnalyses(M, Analyses)), Opts, OS);
  return PreservedAnalyses::all();
}

} // namespace attune
