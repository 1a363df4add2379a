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

/// Caches address arithmetic in functions, for all versions and solver runs.
class PointerUses {
public:
  explicit PointerUses(const llvm::DataLayout &Layout) : Layout(Layout) {}

  Offsets addedBy(const llvm::GEPOperator &GEP);

  /// Whether \p Incoming of a phi is a short chain of GEPs on that same phi.
  static bool isOwnIncrement(const llvm::Use &Incoming);
  /// The offsets that such increments may add to \p Phi over all iterations.
  Offsets driftOf(const llvm::PHINode &Phi);

  /// Whether \p Store may put an address of some object into that object.
  bool storesOwnAddress(const llvm::StoreInst &Store);

  struct Derived {
    const llvm::Use *U;
    /// The offset of the used value from the pointer.
    Offsets Distance;
    /// The access size in bytes, if `U` is the address of a load or store. Most
    /// uses are, and the size rules most of them out without touching the IR.
    uint32_t Loaded = 0, Stored = 0;
  };
  /// The uses of \p Pointer, of its casts and of its GEPs.
  llvm::ArrayRef<Derived> of(const llvm::Value &Pointer);
  /// Frees the answers of `of`.
  void forgetUses() { Flattened.shrink_and_clear(); }

private:
  Derived describe(const llvm::Use &U, const Offsets &Distance) const;

  const llvm::DataLayout &Layout;
  /// Only GEPs with variable indices, whose ranges are costly to compute.
  llvm::DenseMap<const llvm::GEPOperator *, Offsets> Added;
  llvm::DenseMap<const llvm::StoreInst *, bool> StoresOwnAddress;
  llvm::DenseMap<const llvm::Value *, std::vector<Derived>> Flattened;
};

} // namespace attune

#endif
