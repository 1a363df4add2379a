#ifndef ATTUNE_ADDRESS_SPACE_NARROW_GENERICUSES_H
#define ATTUNE_ADDRESS_SPACE_NARROW_GENERICUSES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"

#include <array>

namespace llvm {
class AllocaInst;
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

class CopyUsesCache;
class GpuTarget;
struct FunctionFacts;

/// The phi that \p Address is a field of, or else its own value.
const llvm::Value &mergeUnder(const llvm::Use &Address);

/// The places in one function where the space of a generic pointer matters.
struct GenericUses {
  GenericUses(const FunctionFacts &Of, const GpuTarget &Target,
              CopyUsesCache &Objects);

  std::array<llvm::ArrayRef<const llvm::Use *>, 3> pointerOperands() const {
    return {Addresses, Tested, Called};
  }

  /// The address operands of loads, stores, atomics and intrinsics.
  llvm::SmallVector<const llvm::Use *, 2> Addresses;
  /// The operands of space tests such as `is.shared`.
  llvm::SmallVector<const llvm::Use *, 0> Tested;
  llvm::SmallVector<const llvm::Use *, 0> Called;
  /// The `byval` parameters passed on as `byval`, read via a generic pointer.
  llvm::SmallSetVector<const llvm::Argument *, 1> ForwardedByVal;
  /// The objects whose accesses here the back end narrows without our cast.
  llvm::SmallPtrSet<const llvm::Value *, 1> LeftToBackEnd;
  /// The loads that could be made on each arm of their select or phi.
  llvm::SmallPtrSet<const llvm::Instruction *, 1> Splittable;
  llvm::SmallVector<const llvm::ICmpInst *, 0> Comparisons;
  /// Pointers that may be out of bounds, null or undef, or come via an integer.
  llvm::SmallVector<const llvm::Instruction *, 0> RoundTripRisks;
  /// The value operands of stores of generic pointers.
  llvm::SmallVector<const llvm::Use *, 0> Stored;
  llvm::SmallVector<const llvm::AllocaInst *, 0> Allocas;

private:
  void add(const llvm::Instruction &I, const GpuTarget &Target);
  void addByValOperands(const llvm::CallBase &Call, const GpuTarget &Target);
  void addObjects(const llvm::Function &F, CopyUsesCache &Objects);
  void addSplittableLoads(const llvm::BasicBlock &Block);
};

} // namespace attune

#endif
