#ifndef ATTUNE_PIPELINE_MEMORYSTAGE_H
#define ATTUNE_PIPELINE_MEMORYSTAGE_H

#include "attune/Options.h"
#include "attune/Report.h"
#include "target/GpuTarget.h"

namespace attune {

/// Seeds, solves, plans and rewrites the attributes that concern memory.
/// \p Target is null on a CPU.
Report runMemoryStage(llvm::Module &M, const GpuTarget *Target,
                      MakeTargetInfo MakeInfo, const Options &Opts);

/// Solves them, and prints their states instead of changing \p M.
void printMemoryStage(llvm::Module &M, const GpuTarget *Target,
                      MakeTargetInfo MakeInfo, const Options &Opts,
                      llvm::raw_ostream &OS);

} // namespace attune

#endif
