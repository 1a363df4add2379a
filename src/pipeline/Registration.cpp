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

  auto Add = [Program](ModulePassManager &Passes, OptimizationLevel Level,
                       ThinOrFullLTOPhase Phase) {
    Options Opts = Program.DefaultOptions();
    // The link will inline, and may then replace any local variable by other
    // memory.
    Opts.Private &= Phase != ThinOrFullLTOPhase::ThinLTOPreLink &&
                    Phase != ThinOrFullLTOPhase::FullLTOPreLink;
    if (Level != OptimizationLevel::O0)
      Passes.addPass(AttunePass(Opts));
  };
  // After the inliner, and early enough for LLVM to clean up.
  Builder.registerOptimizerEarlyEPCallback(Add);
  Builder.registerFullLinkTimeOptimizationLastEPCallback(
      [Add](ModulePassManager &Passes, OptimizationLevel Level) {
        Add(Passes, Level, ThinOrFullLTOPhase::FullLTOPostLink);
      });
}

void registerWithPassBuilder(PassBuilder &Builder, const Options &Opts) {
  registerFor({[Opts] { return Opts; }}, Builder);
}

} // namespace attune
