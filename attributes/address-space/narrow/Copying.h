#ifndef ATTUNE_ADDRESS_SPACE_NARROW_COPYING_H
#define ATTUNE_ADDRESS_SPACE_NARROW_COPYING_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"

namespace llvm {
class Function;
class MemTransferInst;
class Use;
class Value;
} // namespace llvm

namespace attune {

/// Whether \p V is a barrier that keeps an object in place: see `Pinning.cpp`.
bool isPin(const llvm::Value *V);

/// What makes an object look like a mere copy, now or after more inlining.
struct Copying {
  explicit Copying(const llvm::Value &Object);

  bool IsPinned = false;
  bool IsStoredTo = false;
  bool IsCopiedFrom = false;
  /// The copies to it.
  llvm::SmallVector<const llvm::MemTransferInst *, 1> Copies;
  /// The operands by which a function that may be inlined gets it.
  llvm::SmallVector<const llvm::Use *, 1> Passed;
};

/// Walks an object's uses once, for all questions and versions.
class CopyingTable {
public:
  /// It lasts until the next question.
  const Copying &of(const llvm::Value &Object) {
    return Known.try_emplace(&Object, Object).first->second;
  }

  /// Whether a cast of \p Object, a generic alloca or a parameter, would need a
  /// pin only for the sake of later inlining. The back end narrows its own
  /// function's accesses without either.
  bool isBestLeftToBackEnd(const llvm::Value &Object);

private:
  llvm::DenseMap<const llvm::Value *, Copying> Known;
};

} // namespace attune

#endif
