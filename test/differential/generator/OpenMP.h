#ifndef ATTUNE_DIFFERENTIAL_GENERATOR_OPENMP_H
#define ATTUNE_DIFFERENTIAL_GENERATOR_OPENMP_H

#include "llvm/IR/IRBuilder.h"

namespace attune::fuzz {

constexpr unsigned MostCaptures = 8;

/// Calls \p Body, which takes generic pointers and numbers, in a parallel
/// region of the form that clang gives it. The runtime is an outside function
/// for one lane, which goes through the region's wrapper if \p UseWrapper
/// holds.
/// \p Captures must have room for the operands.
void callInParallelRegion(llvm::IRBuilder<> &B, llvm::Function &Body,
                          llvm::ArrayRef<llvm::Value *> Operands,
                          llvm::Value *Captures, llvm::Value *UseWrapper);

} // namespace attune::fuzz

#endif
