#ifndef ATTUNE_PIPELINE_UNIFORMSTAGE_H
#define ATTUNE_PIPELINE_UNIFORMSTAGE_H

#include "attune/Options.h"
#include "attune/Report.h"
#include "target/GpuTarget.h"

namespace attune {

/// Seeds, solves, plans and rewrites the attributes that concern uniform
/// values, and adds what it did to \p Outcome.
void runUniformStage(llvm::Module &M, const GpuTarget &Target,
                     MakeTargetInfo MakeInfo, const Options &Opts,
                     Report &Outcome);

/// Solves them, and prints their states instead of changing \p M.
void printUniformStage(llvm::Module &M, const GpuTarget &Target,
                       MakeTargetInfo MakeInfo, const Options &Opts,
                       llvm::raw_ostream &OS);

} // namespace attune

#endif
