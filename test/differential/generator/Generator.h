#ifndef ATTUNE_DIFFERENTIAL_GENERATOR_GENERATOR_H
#define ATTUNE_DIFFERENTIAL_GENERATOR_GENERATOR_H

#include "generator/Dialect.h"

namespace llvm {
class Module;
} // namespace llvm

namespace attune::fuzz {

/// Writes a random program that is free of undefined behaviour, with its
/// launches, into the empty module \p M.
void generate(llvm::Module &M, const Dialect &Uses, Random &Rng);

} // namespace attune::fuzz

#endif
