#include "pipeline/Registration.h"

#include "pipeline/Passes.h"

#include "llvm/Passes/PassBuilder.h"

using namespace llvm;

namespace attune {

static bool parsePass(const Host &Program, StringRef Name,
                      ModulePassManager &Passes) {
  if (Name == "print<attune>" && Program.States) {
    Passes.addPass(PrinterPass(*Program.States, Program.DefaultOptions()));
    return true;
  }
  if (Name == "attune") {
    Passes.addPass(AttunePass(Program.DefaultOptions()));
    return true;
  }
  if (!Name.consume_front("attune<") || !Name.consume_back(">"))
    return false;
  Expected<Options> Opts = Options::parse(Name);
  if (!Opts) {
    Program.OnBadParameters(Opts.takeError());
    return false;
  }
  Passes.addPass(AttunePass(*Opts));
  return true;
}

static bool comesBeforeLink(ThinOrFullLTOPhase Phase) {
  return Phase == ThinOrFullLTOPhase::ThinLTOPreLink ||
         Phase == ThinOrFullLTOPhase::FullLTOPreLink;
}

static void addPass(ModulePassManager &Passes, OptimizationLevel Level,
                    const Options &Opts) {
  if (Level != OptimizationLevel::O0)
    Passes.addPass(AttunePass(Opts));
}

void registerFor(const Host &Program, PassBuilder &Builder) {
  Builder.registerPipelineParsingCallback(
      [Program](StringRef Name, ModulePassManager &Passes,
                ArrayRef<PassBuilder::PipelineElement> Inner) {
        return Inner.empty() && parsePass(Program, Name, Passes);
      });
  if (PassInstrumentationCallbacks *Names =
          Builder.getPassInstrumentationCallbacks()) {
    Names->addClassToPassName(AttunePass::name(), "attune");
    Names->addClassToPassName(PrinterPass::name(), "print<attune>");
  }

  // After the inliner, and early enough for LLVM to clean up.
  Builder.registerOptimizerEarlyEPCallback([Program](ModulePassManager &Passes,
                                                     OptimizationLevel Level,
                                                     ThinOrFullLTOPhase Phase) {
    Options Opts = Program.DefaultOptions();
    Opts.UniformGrouping = Opts.InReg = false;
    // The link will inline, and may then replace any local variable by
    // other memory.
    Opts.Private &= !comesBeforeLink(Phase);
    addPass(Passes, Level, Opts);
  });
  // Last, since `reassociate` undoes a grouping, also in a link that follows.
  Builder.registerOptimizerLastEPCallback([Program](ModulePassManager &Passes,
                                                    OptimizationLevel Level,
                                                    ThinOrFullLTOPhase Phase) {
    Options Opts = Program.DefaultOptions();
    Opts.AddressSpace = Opts.OutArguments = false;
    if (!comesBeforeLink(Phase))
      addPass(Passes, Level, Opts);
  });
  Builder.registerFullLinkTimeOptimizationLastEPCallback(
      [Program](ModulePassManager &Passes, OptimizationLevel Level) {
        addPass(Passes, Level, Program.DefaultOptions());
      });
}

void registerWithPassBuilder(PassBuilder &Builder, const Options &Opts) {
  registerFor({[Opts] { return Opts; }}, Builder);
}

} // namespace attune
