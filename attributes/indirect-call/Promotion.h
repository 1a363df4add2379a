#ifndef ATTUNE_INDIRECT_CALL_PROMOTION_H
#define ATTUNE_INDIRECT_CALL_PROMOTION_H

#include "llvm/ADT/ArrayRef.h"

namespace llvm {
class CallBase;
class Function;
} // namespace llvm

namespace attune {

/// Replaces \p Call by a direct call of each target, under a test of the
/// address. The last needs no test.
void promote(llvm::CallBase &Call, llvm::ArrayRef<llvm::Function *> Targets);

/// If the address of a target is by now only compared, a variable's address
/// takes its place. All its callers are then known, and it needs no clone.
void retireAddresses(llvm::ArrayRef<llvm::Function *> Targets);

} // namespace attune

#endif
