#ifndef ATTUNE_ATTUNE_H
#define ATTUNE_ATTUNE_H

#include "attune/Options.h"
#include "attune/Report.h"

#include "llvm/IR/PassManager.h"

namespace llvm {
class PassBuilder;
class TargetMachine;
} // namespace llvm

namespace attune {

/// Runs Attune on \p M, which must verify. Remarks go to the diagnostic
/// handler of its context, under the pass name "attune". A module without a
/// data layout, or for another architecture than \p Machine, stays as it is.
///
/// Threads may call this at the same time, each with its own context and
/// target machine.
Report optimize(llvm::Module &M, const llvm::TargetMachine &Machine,
                const Options &Opts = {});

/// The pass `attune`, for a `ModulePassManager`.
class AttunePass : public llvm::PassInfoMixin<AttunePass> {
public:
  explicit AttunePass(Options Opts = {}) : Opts(std::move(Opts)) {}
  /// \p Machine gives the chip of the functions that have no "target-cpu". It
  /// must outlive the pass.
  AttunePass(Options Opts, const llvm::TargetMachine &Machine)
      : Opts(std::move(Opts)), Machine(&Machine) {}

  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &Analyses);
  void printPipeline(llvm::raw_ostream &OS,
                     llvm::function_ref<llvm::StringRef(llvm::StringRef)>);

private:
  Options Opts;
  const llvm::TargetMachine *Machine = nullptr;
};

/// Lets \p Builder parse `attune` and `attune<...>`, and adds Attune, with
/// \p Opts, to its default pipelines above -O0.
void registerWithPassBuilder(llvm::PassBuilder &Builder,
                             const Options &Opts = {});

/// Attune's version, as "major.minor.patch".
llvm::StringRef version();

} // namespace attune

#endif
