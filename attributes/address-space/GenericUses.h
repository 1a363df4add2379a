#ifndef ATTUNE_ADDRESS_SPACE_GENERICUSES_H
#define ATTUNE_ADDRESS_SPACE_GENERICUSES_H

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"

#include <vector>

namespace llvm {
class Argument;
class BasicBlock;
class CallBase;
class Function;
class ICmpInst;
class Instruction;
class Use;
class Value;
} // namespace llvm

namespace attune {

class TargetFacts;

/// The places in one function where the space of a generic pointer matters.
struct GenericUses {
  GenericUses() = default;
  GenericUses(const llvm::Function &F, const TargetFacts &Target);

  /// Of loads, stores, atomics and intrinsics that access memory.
  std::vector<const llvm::Use *> Addresses;
  /// The operands of `is.shared` and its like.
  std::vector<const llvm::Use *> Tested;
  std::vector<const llvm::Use *> Called;
  /// The `byval` parameters that are passed on as such, by a generic copy.
  llvm::SmallSetVector<const llvm::Argument *, 1> PassedOn;
  /// The objects whose accesses in this function need no cast of ours.
  llvm::SmallPtrSet<const llvm::Value *, 1> LeftToBackEnd;
  /// The loads that could be made on each arm of their select or phi.
  llvm::SmallPtrSet<const llvm::Instruction *, 1> Splittable;
  std::vector<const llvm::ICmpInst *> Comparisons;
  /// Where a pointer may turn wild, null or undefined, or pass an integer.
  std::vector<const llvm::Instruction *> Fragile;

private:
  void addByValOperands(const llvm::CallBase &Call);
  void addObjects(const llvm::Function &F);
  void addSplittableLoads(const llvm::BasicBlock &Block);
};

} // namespace attune

#endif
