// The generator writes every program with the numbers that AMDGPU and NVPTX
// give their spaces. One for SPIR-V is renumbered afterwards.

#ifndef ATTUNE_DIFFERENTIAL_GENERATOR_RENUMBERING_H
#define ATTUNE_DIFFERENTIAL_GENERATOR_RENUMBERING_H

#include "llvm/Support/Error.h"

namespace llvm {
class Module;
} // namespace llvm

namespace attune::fuzz {

/// Fills \p Into with \p Draft in SPIR-V's spaces and conventions, and leaves
/// \p Draft useless. That must not take the address of a function.
llvm::Error renumberForSPIRV(llvm::Module &Draft, llvm::Module &Into);

} // namespace attune::fuzz

#endif
