// Any transform that makes a value more uniform, or a function more private,
// can wake a defect of LLVM. So a last step finds each defect's pattern in the
// final IR and defuses it there, whichever transform brought it about.
//
// A link or another pipeline may still follow, and inline. So a guard also asks
// what a value may yet become, and what it adds survives those passes.

#ifndef ATTUNE_TARGET_GUARDS_GUARDS_H
#define ATTUNE_TARGET_GUARDS_GUARDS_H

#include "target/GpuTarget.h"

namespace attune {

/// Defuses the defects that the target of \p M has. Returns whether that
/// changed \p M.
bool guardModule(llvm::Module &M, MakeTargetInfo MakeInfo);

/// The same for only those in the passes that end a default pipeline, which run
/// before its last step.
bool guardAgainstRestOfPipeline(llvm::Module &M);

} // namespace attune

#endif
