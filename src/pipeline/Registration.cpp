#include "pipeline/Registration.h"

#include "pipeline/Passes.h"

#include "llvm/Passes/PassBuilder.h"

using namespace llvm;

namespace attune {

namespace {

/// Reads the private `PassBuilder::TM`, which an explicit instantiation may
/// name. We need its chip for the functions that have no "target-cpu".
const TargetMachine *machineOf(const PassBuilder &Builder);
template <TargetMachine *PassBuilder::*Member> struct MachineReader {
  friend const TargetMachine *machineOf(const PassBuilder &Builder) {
    return Builder.*Member;
  }
};
template struct MachineReader<&PassBuilder::TM>;

/// Likewise for the callbacks at the end of a full link, to go before the
/// target's. AMDGPU's pack all shared variables into one struct.
using LinkCallbacks =
    SmallVector<std::function<void(ModulePassManager &, OptimizationLevel)>, 2>;
LinkCallbacks &lastInLinkOf(PassBuilder &Builder);
template <LinkCallbacks PassBuilder::*Member> struct CallbackReader {
  friend LinkCallbacks &lastInLinkOf(PassBuilder &Builder) {
    return Builder.*Member;
  }
};
template struct CallbackReader<
    &PassBuilder::FullLinkTimeOptimizationLastEPCallbacks>;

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
  if (Name == "start<attune>") {
    Passes.addPass(PlacedPass(Program.DefaultOptions(),
                              {Machine, Phase::Start, LinkFollows::Perhaps}));
    return true;
  }
  if (Name == "attune") {
    Passes.addPass(PlacedPass(Program.DefaultOptions(), {.Machine = Machine}));
    return true;
  }
  if (!Name.consume_front("attune<") || !Name.consume_back(">"))
    return false;
  // Start from the built-in defaults, but keep the host's transforms and log.
  Options Opts;
  Opts.Transforms = Program.DefaultOptions().Transforms;
  Opts.Log = Program.DefaultOptions().Log;
  if (Error Mistake = Opts.apply(Name)) {
    Program.OnBadParameters(std::move(Mistake));
    return false;
  }
  Passes.addPass(PlacedPass(Opts, {.Machine = Machine}));
  return true;
}

static LinkFollows linkAfter(ThinOrFullLTOPhase Step) {
  if (Step == ThinOrFullLTOPhase::ThinLTOPreLink ||
      Step == ThinOrFullLTOPhase::FullLTOPreLink)
    return LinkFollows::Yes;
  return Step == ThinOrFullLTOPhase::None ? LinkFollows::Perhaps
                                          : LinkFollows::No;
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

  auto AddPhase = [=](Phase When) {
    return [=](ModulePassManager &Passes, OptimizationLevel Level,
               ThinOrFullLTOPhase Step) {
      if (Level == OptimizationLevel::O0)
        return;
      // The late phase is left to the link. Guard now, as that may lack Attune.
      if (When == Phase::Late && linkAfter(Step) == LinkFollows::Yes)
        Passes.addPass(GuardPass());
      else
        Passes.addPass(PlacedPass(Program.DefaultOptions(),
                                  {Machine, When, linkAfter(Step)}));
    };
  };
  Builder.registerPipelineEarlySimplificationEPCallback(
      [=](ModulePassManager &Passes, OptimizationLevel Level,
          ThinOrFullLTOPhase Step) {
        // In LTO the linker decides on linkage, since it sees all callers.
        if (Step == ThinOrFullLTOPhase::None)
          AddPhase(Phase::Start)(Passes, Level, Step);
      });
  Builder.registerOptimizerEarlyEPCallback(AddPhase(Phase::Early));
  // Last, since `reassociate` would undo the grouping of uniform terms.
  Builder.registerOptimizerLastEPCallback(AddPhase(Phase::Late));

  auto AddToLink = [=](Phase When) {
    return [=](ModulePassManager &Passes, OptimizationLevel Level) {
      if (Level != OptimizationLevel::O0)
        Passes.addPass(PlacedPass(Program.DefaultOptions(),
                                  {.Machine = Machine,
                                   .Only = When,
                                   .CatchesUp = When == Phase::Early}));
    };
  };
  LinkCallbacks &Last = lastInLinkOf(Builder);
  Last.insert(Last.begin(), AddToLink(Phase::Early));
  Last.push_back(AddToLink(Phase::Late));
}

void registerWithPassBuilder(PassBuilder &Builder, const Options &Opts) {
  registerFor({[Opts] { return Opts; }}, Builder);
}

StringRef version() { return ATTUNE_VERSION; }

} // namespace attune
