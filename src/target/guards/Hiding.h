// On AMDGPU, a value is hidden by passing it through empty inline assembly:
//
//   %x.hidden = call i32 asm "", "=v,0"(i32 %x)
//
// Every pass takes the result as divergent and unknown, and none removes the
// call. It emits no code if the value is in a vector register already.

#ifndef ATTUNE_TARGET_GUARDS_HIDING_H
#define ATTUNE_TARGET_GUARDS_HIDING_H

#include "llvm/ADT/DenseMap.h"

#include <functional>

namespace llvm {
class DataLayout;
class Instruction;
class Type;
class TargetTransformInfo;
class Use;
class User;
class Value;
} // namespace llvm

namespace attune {

/// Whether \p V is the last step of hiding a value, of whatever type.
bool isHidden(const llvm::Value &V);

/// Whether \p U is the first step of hiding a value, of whatever type.
bool hidesOperand(const llvm::User &U);
bool allUsesAreHidden(const llvm::Instruction &I);

/// Whether \p V is data, as opposed to a token, a label or metadata.
bool canBeHidden(const llvm::Value &V);

/// Whether the constraint `v` and `readfirstlane` take \p Ty on every chip.
bool fitsVectorRegisters(llvm::Type *Ty, const llvm::DataLayout &Layout);

/// Hides the value of \p U from its user alone.
void hideOperand(llvm::Use &U);

/// Hides \p I, which is no terminator, from all its users.
void hideResult(llvm::Instruction &I);

/// Finds whether a value is computed from a source of divergence. It follows
/// operands alone, so it misses what only control flow makes divergent.
class DivergenceSearch {
public:
  /// \p Counts selects which of the target's sources of divergence to look for.
  DivergenceSearch(const llvm::TargetTransformInfo &Target,
                   std::function<bool(const llvm::Value &)> Counts)
      : Target(Target), Counts(std::move(Counts)) {}

  bool reachesSource(const llvm::Value &V);

private:
  const llvm::TargetTransformInfo &Target;
  std::function<bool(const llvm::Value &)> Counts;
  llvm::DenseMap<const llvm::Value *, bool> Known;
};

/// Whether \p Source, which is divergent now, stays so after more inlining.
bool outlastsInlining(const llvm::Value &Source);

} // namespace attune

#endif
