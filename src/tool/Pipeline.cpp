#include "Pipeline.h"

#include "attune/Attune.h"

#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Passes/StandardInstrumentations.h"

using namespace llvm;

namespace attune::tool {

static void runPipeline(Module &M, TargetMachine &Machine, unsigned Level,
                        const std::optional<Options> &Attune) {
  LoopAnalysisManager Loops;
  FunctionAnalysisManager Functions;
  CGSCCAnalysisManager Components;
  ModuleAnalysisManager Modules;

  // These make passes skip optnone functions, and serve -print-after and such.
  PassInstrumentationCallbacks Callbacks;
  StandardInstrumentations Instruments(M.getContext(), /*DebugLogging=*/false);
  Instruments.registerCallbacks(Callbacks, &Modules);

  PassBuilder Builder(&Machine, PipelineTuningOptions(), std::nullopt,
                      &Callbacks);
  if (Attune)
    registerWithPassBuilder(Builder, *Attune);
  Builder.registerModuleAnalyses(Modules);
  Builder.registerCGSCCAnalyses(Components);
  Builder.registerFunctionAnalyses(Functions);
  Builder.registerLoopAnalyses(Loops);
  Builder.crossRegisterProxies(Loops, Functions, Components, Modules);

  // Parsing the pipeline's name also tunes the vectorizers for the level.
  ModulePassManager Passes;
  cantFail(Builder.parsePassPipeline(Passes, "default<O" +
                                                 std::to_string(Level) + ">"));
  Passes.run(M, Modules);
}

void runPipelineWithAttune(Module &M, TargetMachine &Machine, unsigned Level,
                           const Options &Opts) {
  runPipeline(M, Machine, Level, Opts);
}

std::unique_ptr<Module> stockResult(const Module &M, TargetMachine &Machine,
                                    unsigned Level, LLVMContext &Scratch) {
  Scratch.setDiagnosticHandlerCallBack([](const DiagnosticInfo *, void *) {});
  std::string Bitcode;
  raw_string_ostream OS(Bitcode);
  WriteBitcodeToFile(M, OS, /*ShouldPreserveUseListOrder=*/true);
  std::unique_ptr<Module> Copy =
      cantFail(parseBitcodeFile(MemoryBufferRef(Bitcode, "stock"), Scratch));
  runPipeline(*Copy, Machine, Level, std::nullopt);
  return Copy;
}

} // namespace attune::tool
