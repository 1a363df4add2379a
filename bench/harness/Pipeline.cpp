#include "Pipeline.h"

#include "Meters.h"
#include "attune/Attune.h"
#include "ir/Releases.h"

#include "llvm/Passes/PassBuilder.h"
#include "llvm/Passes/StandardInstrumentations.h"

using namespace llvm;

namespace attune::bench {

struct Pipeline::Managers {
  Managers(LLVMContext &Context, TargetMachine &Machine)
      : Instruments(Context, /*DebugLogging=*/false),
        Builder(&Machine, PipelineTuningOptions(), std::nullopt, &Callbacks) {
    Instruments.registerCallbacks(Callbacks, &Modules);
  }

  LoopAnalysisManager Loops;
  FunctionAnalysisManager Functions;
  CGSCCAnalysisManager Components;
  ModuleAnalysisManager Modules;
  PassInstrumentationCallbacks Callbacks;
  StandardInstrumentations Instruments;
  PassBuilder Builder;
  ModulePassManager Passes;
};

Pipeline::Pipeline(Module &M, TargetMachine &Machine)
    : M(M), Own(std::make_unique<Managers>(M.getContext(), Machine)) {}

Pipeline::~Pipeline() = default;

void Pipeline::includeAttune(const Options &Opts) {
  registerWithPassBuilder(Own->Builder, Opts);
  Own->Callbacks.registerBeforeNonSkippedPassCallback(
      [this](StringRef Pass, const Any &) {
        if (Pass == AttunePass::name())
          SecondsInAttune -= processorSeconds();
      });
  Own->Callbacks.registerAfterPassCallback(
      [this](StringRef Pass, const Any &, const PreservedAnalyses &) {
        if (Pass == AttunePass::name())
          SecondsInAttune += processorSeconds();
      });
}

Error Pipeline::parse(StringRef Text, ArrayRef<std::string> Plugins) {
  PassBuilder &Builder = Own->Builder;
  for (const std::string &Path : Plugins) {
    Expected<PassPlugin> Plugin = PassPlugin::Load(Path);
    if (!Plugin)
      return Plugin.takeError();
    Plugin->registerPassBuilderCallbacks(Builder);
  }
  Builder.registerModuleAnalyses(Own->Modules);
  Builder.registerCGSCCAnalyses(Own->Components);
  Builder.registerFunctionAnalyses(Own->Functions);
  Builder.registerLoopAnalyses(Own->Loops);
  Builder.crossRegisterProxies(Own->Loops, Own->Functions, Own->Components,
                               Own->Modules);
  return Builder.parsePassPipeline(Own->Passes, Text);
}

void Pipeline::run() { Own->Passes.run(M, Own->Modules); }

} // namespace attune::bench
