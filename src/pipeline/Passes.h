#ifndef ATTUNE_PIPELINE_PASSES_H
#define ATTUNE_PIPELINE_PASSES_H

#include "attune/Attune.h"
#include "attune/Transform.h"

namespace attune {

enum class LinkFollows : uint8_t { No, Perhaps, Yes };

/// Where in a pipeline a run of Attune stands.
struct Placement {
  /// The pipeline's target machine, or null if it is not known.
  const llvm::TargetMachine *Machine = nullptr;
  /// The one phase that runs here, with its prelude; all if unset. Most guards
  /// wait for the late phase, since they would only hinder the passes before.
  std::optional<Phase> Only = std::nullopt;
  LinkFollows Link = LinkFollows::No;
  /// `Phase::Start` runs here too, since the pipeline has no place for it.
  bool CatchesUp = false;

  bool runs(Phase When) const;
  /// \p Opts, with whatever must not run here turned off.
  Options restrict(Options Opts) const;
};

/// `AttunePass`, as a `PassBuilder` adds it.
class PlacedPass : public llvm::PassInfoMixin<PlacedPass> {
public:
  PlacedPass(Options Opts, const Placement &Where)
      : Opts(std::move(Opts)), Where(Where) {}

  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &Analyses);
  void printPipeline(llvm::raw_ostream &OS,
                     llvm::function_ref<llvm::StringRef(llvm::StringRef)> Name);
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
  PrinterPass(llvm::raw_ostream &OS, Options Opts,
              const llvm::TargetMachine *Machine)
      : OS(OS), Opts(std::move(Opts)), Machine(Machine) {}

  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &Analyses);
  static bool isRequired() { return true; }

private:
  llvm::raw_ostream &OS;
  Options Opts;
  const llvm::TargetMachine *Machine;
};

/// Fails if \p M has no data layout, or is for another architecture than
/// \p Machine.
llvm::Error checkTarget(const llvm::Module &M,
                        const llvm::TargetMachine &Machine);

} // namespace attune

#endif
