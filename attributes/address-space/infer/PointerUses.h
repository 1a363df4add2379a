#ifndef ATTUNE_ADDRESS_SPACE_INFER_POINTERUSES_H
#define ATTUNE_ADDRESS_SPACE_INFER_POINTERUSES_H

#include "address-space/infer/Offsets.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"

#include <vector>

namespace llvm {
class PHINode;
class StoreInst;
class Use;
class Value;
} // namespace llvm

namespace attune {

/// Address arithmetic within one function, worked out once for all versions,
/// paths and solver runs.
class PointerUses {
public:
  explicit PointerUses(const llvm::DataLayout &Layout) : Layout(Layout) {}

  Offsets addedBy(const llvm::GEPOperator &GEP);

  /// Whether \p Incoming of a phi only moves that phi along.
  static bool isOwnIncrement(const llvm::Use &Incoming);
  /// How far those increments may have moved \p Phi from its other values.
  Offsets driftOf(const llvm::PHINode &Phi);

  /// Whether \p Store may put an address of some object into that object.
  bool storesOwnAddress(const llvm::StoreInst &Store);

  struct Derived {
    const llvm::Use *U;
    /// Of the value that is used, from the pointer.
    Offsets Distance;
    /// If it is the address of a load or of a store: how many bytes. These are
    /// most uses, and most can be ruled out without a look at the IR.
    uint32_t Loaded = 0, Stored = 0;
  };
  /// The uses of \p Pointer, of its casts and of its GEPs.
  llvm::ArrayRef<Derived> of(const llvm::Value &Pointer);

private:
  Derived describe(const llvm::Use &U, const Offsets &Distance) const;

  const llvm::DataLayout &Layout;
  /// Of those with variable indices, which take an analysis.
  llvm::DenseMap<const llvm::GEPOperator *, Offsets> Added;
  llvm::DenseMap<const llvm::StoreInst *, bool> StoresOwnAddress;
  llvm::DenseMap<const llvm::Value *, std::vector<Derived>> Flattened;
};

} // namespace attune

#endif
