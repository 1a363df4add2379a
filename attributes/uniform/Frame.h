// Outside kernels, LLVM 22's AMDGPU back end overwrites the scalar condition
// code while it computes a frame address for an instruction that reads both: a
// select, or an addition with carry. So we must not make a frame address meet a
// condition on the scalar unit.

#ifndef ATTUNE_UNIFORM_FRAME_H
#define ATTUNE_UNIFORM_FRAME_H

#include "llvm/ADT/SetVector.h"

#include <optional>

namespace llvm {
class Argument;
class BasicBlock;
class Instruction;
class Value;
} // namespace llvm

namespace attune {

class Body;

/// The stack addresses of one function. Empty where the fault cannot occur.
class Frame {
public:
  explicit Frame(Body &In);

  /// Whether \p V is computed from the address of a stack variable.
  bool isAddress(const llvm::Value *V) const { return Addresses.contains(V); }

  /// Whether the fault may occur once \p Param is scalar.
  bool forbidsScalar(const llvm::Argument &Param);

private:
  bool mayMeetCondition();
  bool isRisky(const llvm::Instruction &I) const;
  bool comesFromMemory(const llvm::Value &V, bool OfFrame) const;
  bool differInCommonEnd(const llvm::BasicBlock &Left,
                         const llvm::BasicBlock &Right) const;
  bool mayMergeArms(const llvm::BasicBlock &Join) const;

  Body &In;
  llvm::SmallSetVector<const llvm::Value *, 16> Addresses;
  bool HasStackParameters = false;
  std::optional<bool> MeetsCondition;
};

} // namespace attune

#endif
