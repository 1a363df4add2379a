// The back end acts on what LLVM's own analysis calls uniform. These markers
// let a run show whether that is true.

#ifndef ATTUNE_DIFFERENTIAL_EXECUTOR_UNIFORMITYCLAIMS_H
#define ATTUNE_DIFFERENTIAL_EXECUTOR_UNIFORMITYCLAIMS_H

#include "llvm/ADT/StringRef.h"

#include <cstdint>

namespace llvm {
class Module;
} // namespace llvm

namespace attune::fuzz {

enum class CheckedClaims : uint8_t {
  None,
  /// Those about the operands of atomics and of operations across lanes.
  ActedOn,
  All,
};

/// On a function whose operand LLVM calls uniform.
constexpr llvm::StringLiteral ClaimAttribute = "claims-uniform";
/// The same, where that is true on a GPU and need not be here: lanes run one
/// after the other and so see other memory, and `undef` is a value of its own.
constexpr llvm::StringLiteral LockstepAttribute = "uniform-in-lockstep";

/// Adds calls of such functions to those of \p M that the optimizer has seen.
void markUniformityClaims(llvm::Module &M, CheckedClaims Which);

} // namespace attune::fuzz

#endif
