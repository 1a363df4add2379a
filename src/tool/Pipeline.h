#ifndef ATTUNE_TOOL_PIPELINE_H
#define ATTUNE_TOOL_PIPELINE_H

#include "attune/Options.h"

#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"

#include <memory>

namespace attune::tool {

/// Optimizes \p M as `opt -O<Level>` does with the plugin loaded.
void runPipelineWithAttune(llvm::Module &M, llvm::TargetMachine &Machine,
                           unsigned Level, const Options &Opts);

/// What `opt -O<Level>` alone makes of \p M, as a copy in \p Scratch. Nothing
/// of it shows in the remarks or the context of \p M.
std::unique_ptr<llvm::Module> stockResult(const llvm::Module &M,
                                          llvm::TargetMachine &Machine,
                                          unsigned Level,
                                          llvm::LLVMContext &Scratch);

} // namespace attune::tool

#endif
