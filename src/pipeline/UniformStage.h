#ifndef ATTUNE_PIPELINE_UNIFORMSTAGE_H
#define ATTUNE_PIPELINE_UNIFORMSTAGE_H

#include "attune/Options.h"
#include "attune/Report.h"
#include "target/TargetFacts.h"

namespace attune {

/// Seeds, solves, plans and rewrites the attributes that concern uniform
/// values, and adds what it did to \p Outcome. \p DefaultChip is for functions
/// that name none.
void runUniformStage(llvm::Module &M, MakeTargetInfo MakeInfo,
                     llvm::StringRef DefaultChip, const Options &Opts,
                     Report &Outcome);

/// Solves them, and prints their states instead of changing \p M.
void printUniformStage(llvm::Module &M, MakeTargetInfo MakeInfo,
                       const Options &Opts, llvm::raw_ostream &OS);

} // namespace attune

#endif
