#ifndef ATTUNE_PIPELINE_PASSES_H
#define ATTUNE_PIPELINE_PASSES_H

#include "attune/Attune.h"

namespace attune {

/// The pass `print<attune>`.
class PrinterPass : public llvm::PassInfoMixin<PrinterPass> {
public:
  PrinterPass(llvm::raw_ostream &OS, const Options &Opts)
      : OS(OS), Opts(Opts) {}

  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &Analyses);
  static bool isRequired() { return true; }

private:
  llvm::raw_ostream &OS;
  Options Opts;
};

} // namespace attune

#endif
