#ifndef ATTUNE_DRIVER_DERIVATION_H
#define ATTUNE_DRIVER_DERIVATION_H

#include "llvm/ADT/ArrayRef.h"

namespace llvm {
class Use;
class Value;
} // namespace llvm

namespace attune {

bool isPointerMask(const llvm::Value &V);

/// The operands from which \p V derives its address without leaving the object:
/// those of a GEP, `ptrmask`, phi or select. None for any other value.
llvm::ArrayRef<llvm::Use> derivedFrom(const llvm::Value &V);

} // namespace attune

#endif
