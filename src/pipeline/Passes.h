#ifndef ATTUNE_PIPELINE_PASSES_H
#define ATTUNE_PIPELINE_PASSES_H

#include "attune/Attune.h"

namespace attune {

/// Where in a pipeline a run of Attune stands.
struct Placement {
  /// That of the pipeline, if it is known.
  const llvm::TargetMachine *Machine = nullptr;
  /// A later run guards the output, which would only hinder the passes between.
  bool IsGuardedLater = false;
  /// The pipeline does not know whether a link follows.
  bool MayPrecedeLink = false;
};

/// `AttunePass`, as a `PassBuilder` adds it.
class PlacedPass : public llvm::PassInfoMixin<PlacedPass> {
public:
  PlacedPass(const Options &Opts, const Placement &Where)
      : Opts(Opts), Where(Where) {}

  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &Analyses);
  void
  printPipeline(llvm::raw_ostream &OS,
                llvm::function_ref<llvm::StringRef(llvm::StringRef)> Name) {
    AttunePass(Opts).printPipeline(OS, Name);
  }
  static llvm::StringRef name() { return AttunePass::name(); }

private:
  Options Opts;
  Placement Where;
};

/// The pass `guard<attune>`: the last step of `attune`, alone.
class GuardPass : public llvm::PassInfoMixin<GuardPass> {
public:
  static llvm::PreservedAnalyses run(llvm::Module &M,
                                     llvm::ModuleAnalysisManager &Analyses);
};

/// The pass `print<attune>`.
class PrinterPass : public llvm::PassInfoMixin<PrinterPass> {
public:
  PrinterPass(llvm::raw_ostream &OS, const Options &Opts,
              const llvm::TargetMachine *Machine)
      : OS(OS), Opts(Opts), Machine(Machine) {}

  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &Analyses);
  static bool isRequired() { return true; }

private:
  llvm::raw_ostream &OS;
  Options Opts;
  const llvm::TargetMachine *Machine;
};

/// \p Opts, without what is better left to a link: that may replace a local
/// variable by other memory, undo a grouping, and inline a scalar call.
Options beforeLink(Options Opts);

} // namespace attune

#endif
