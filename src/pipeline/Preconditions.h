#ifndef ATTUNE_PIPELINE_PRECONDITIONS_H
#define ATTUNE_PIPELINE_PRECONDITIONS_H

#include "llvm/Support/Error.h"

namespace llvm {
class Module;
class TargetMachine;
} // namespace llvm

namespace attune {

/// Fails if \p M names a target but no data layout. Code generation will give
/// it the target's, and offsets computed without would then be wrong.
llvm::Error checkLayout(const llvm::Module &M);

/// Fails if \p M has no data layout, or is for another architecture than
/// \p Machine.
llvm::Error checkTarget(const llvm::Module &M,
                        const llvm::TargetMachine &Machine);

} // namespace attune

#endif
