#ifndef ATTUNE_OUT_ARGUMENT_USAGE_COPIEDTYPES_H
#define ATTUNE_OUT_ARGUMENT_USAGE_COPIEDTYPES_H

#include "out-argument/usage/Fields.h"

namespace llvm {
class MemCpyInst;
} // namespace llvm

namespace attune {

/// The values that make up the \p Size bytes of \p Copy, from offset 0. None
/// unless the type of every byte is declared: as a mere integer, it could lose
/// a pointer or spread poison.
llvm::SmallVector<Shape::Part> partsCopiedBy(const llvm::MemCpyInst &Copy,
                                             uint64_t Size);

} // namespace attune

#endif
