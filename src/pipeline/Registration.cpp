#include "pipeline/Registration.h"

#include "pipeline/Passes.h"

#include "llvm/Passes/PassBuilder.h"

using namespace llvm;

namespace attune {

namespace {

/// A builder does not tell its target machine, whose chip counts for the
/// functions that name none. An explicit instantiation may name a private
/// member.
const TargetMachine *machineOf(const PassBuilder &Builder);
template <TargetMachine *PassBuilder::*Member> struct MachineReader {
  friend const TargetMachine *machineOf(const PassBuilder &Builder) {
    return Builder.*Member;
  }
};
template struct MachineReader<&PassBuilder::TM>;

} // namespace

static bool parsePass(const Host &Program, const TargetMachine *Machine,
                      StringRef Name, ModulePassManager &Passes) {
  if (Name == "print<attune>" && Program.States) {
    Passes.addPass(
        PrinterPass(*Program.States, Program.DefaultOptions(), Machine));
    return true;
  }
  if (Name == "guard<attune>") {
    Passes.addPass(GuardPass());
    return true;
  }
  if (Name == "attune") {
    Passes.addPass(PlacedPass(Program.DefaultOptions(), {.Machine = Machine}));
    return true;
  }
  if (!Name.consume_front("attune<") || !Name.consume_back(">"))
    return false;
  Expected<Options> Opts = Options::parse(Name);
  if (!Opts) {
    Program.OnBadParameters(Opts.takeError());
    return false;
  }
  Passes.addPass(PlacedPass(*Opts, {.Machine = Machine}));
  return true;
}

static bool comesBeforeLink(ThinOrFullLTOPhase Phase) {
  return Phase == ThinOrFullLTOPhase::ThinLTOPreLink ||
         Phase == ThinOrFullLTOPhase::FullLTOPreLink;
}

void registerFor(const Host &Program, PassBuilder &Builder) {
  const TargetMachine *Machine = machineOf(Builder);
  Builder.registerPipelineParsingCallback(
      [=](StringRef Name, ModulePassManager &Passes,
          ArrayRef<PassBuilder::PipelineElement> Inner) {
        return Inner.empty() && parsePass(Program, Machine, Name, Passes);
      });
  if (PassInstrumentationCallbacks *Names =
          Builder.getPassInstrumentationCallbacks()) {
    Names->addClassToPassName(AttunePass::name(), "attune");
    Names->addClassToPassName(GuardPass::name(), "guard<attune>");
    Names->addClassToPassName(PrinterPass::name(), "print<attune>");
  }

  // After the inliner, and early enough for LLVM to clean up.
  Builder.registerOptimizerEarlyEPCallback([=](ModulePassManager &Passes,
                                               OptimizationLevel Level,
                                               ThinOrFullLTOPhase Phase) {
    if (Level == OptimizationLevel::O0)
      return;
    Options Opts = Program.DefaultOptions();
    Opts.UniformGrouping = Opts.InReg = false;
    Passes.addPass(
        PlacedPass(comesBeforeLink(Phase) ? beforeLink(Opts) : Opts,
                   {.Machine = Machine,
                    .IsGuardedLater = true,
                    .MayPrecedeLink = Phase == ThinOrFullLTOPhase::None}));
  });
  // Last, since `reassociate` undoes a grouping, also in a link that follows.
  Builder.registerOptimizerLastEPCallback([=](ModulePassManager &Passes,
                                              OptimizationLevel Level,
                                              ThinOrFullLTOPhase Phase) {
    if (Level == OptimizationLevel::O0)
      return;
    // The link may be one without the plugin.
    if (comesBeforeLink(Phase))
      return Passes.addPass(GuardPass());
    Options Opts = Program.DefaultOptions();
    Opts.AddressSpace = Opts.OutArguments = false;
    Passes.addPass(PlacedPass(
        Opts, {.Machine = Machine,
               .MayPrecedeLink = Phase == ThinOrFullLTOPhase::None}));
  });
  Builder.registerFullLinkTimeOptimizationLastEPCallback(
      [=](ModulePassManager &Passes, OptimizationLevel Level) {
        if (Level != OptimizationLevel::O0)
          Passes.addPass(
              PlacedPass(Program.DefaultOptions(), {.Machine = Machine}));
      });
}

void registerWithPassBuilder(PassBuilder &Builder, const Options &Opts) {
  registerFor({[Opts] { return Opts; }}, Builder);
}

} // namespace attune
