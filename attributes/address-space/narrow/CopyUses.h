#ifndef ATTUNE_ADDRESS_SPACE_NARROW_COPYUSES_H
#define ATTUNE_ADDRESS_SPACE_NARROW_COPYUSES_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"

namespace llvm {
class Function;
class MemTransferInst;
class Use;
class Value;
} // namespace llvm

namespace attune {

/// Whether \p V is a pin, which keeps an object in place: see `Pinning.cpp`.
bool isPin(const llvm::Value *V);

/// The uses of an alloca or parameter that decide whether LLVM, now or after
/// inlining, may replace it by the memory that it is copied from or to.
struct CopyUses {
  explicit CopyUses(const llvm::Value &Object);

  bool IsPinned = false;
  bool IsStoredTo = false;
  bool IsCopiedFrom = false;
  /// It is only accessed, at constant offsets, so SROA can split it.
  bool IsSplittable = true;
  /// The `memcpy`s and `memmove`s that write the object.
  llvm::SmallVector<const llvm::MemTransferInst *, 1> Copies;
  /// The call operands that pass the object to a function that may be inlined.
  llvm::SmallVector<const llvm::Use *, 1> Passed;
};

/// Caches each object's `CopyUses`, for all versions.
class CopyUsesCache {
public:
  /// The next call may invalidate the reference.
  const CopyUses &of(const llvm::Value &Object) {
    return Known.try_emplace(&Object, Object).first->second;
  }

  /// Whether a cast of \p Object, a generic alloca or a parameter, would need a
  /// pin only because of later inlining, or one that would keep SROA from
  /// deleting it. The back end narrows accesses in the object's own function
  /// without a cast or a pin.
  bool isBestLeftToBackEnd(const llvm::Value &Object);

private:
  llvm::DenseMap<const llvm::Value *, CopyUses> Known;
};

} // namespace attune

#endif
