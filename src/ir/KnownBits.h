#ifndef ATTUNE_IR_KNOWNBITS_H
#define ATTUNE_IR_KNOWNBITS_H

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Support/KnownBits.h"

namespace attune {

/// LLVM's `computeKnownBits`, at a cost that does not grow with the number of a
/// phi's operands.
llvm::KnownBits knownBitsOf(const llvm::Value &V,
                            const llvm::DataLayout &Layout);

} // namespace attune

#endif
