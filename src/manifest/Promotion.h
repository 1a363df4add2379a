#ifndef ATTUNE_MANIFEST_PROMOTION_H
#define ATTUNE_MANIFEST_PROMOTION_H

#include "llvm/ADT/ArrayRef.h"

namespace llvm {
class Function;
} // namespace llvm

namespace attune {

/// Runs LLVM's SROA on \p Functions.
void promoteVariables(llvm::ArrayRef<llvm::Function *> Functions);

} // namespace attune

#endif
