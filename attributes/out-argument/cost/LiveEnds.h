#ifndef ATTUNE_OUT_ARGUMENT_COST_LIVEENDS_H
#define ATTUNE_OUT_ARGUMENT_COST_LIVEENDS_H

#include "llvm/ADT/DenseMap.h"

#include <array>

namespace llvm {
class Value;
} // namespace llvm

namespace attune {

/// The end of the range of each value that is live. Nearly every value enters
/// and soon leaves, which would fill a `DenseMap` with tombstones. So each has
/// one slot, and goes to the map only when a newer value needs that.
class LiveEnds {
public:
  /// Zero for a new value.
  unsigned &operator[](const llvm::Value *V) {
    Slot &Own = slotOf(V);
    if (Own.Holder == V)
      return Own.End;
    if (Own.Holder) {
      Evicted[Own.Holder] = Own.End;
      ++Own.NumEvicted;
    }
    Own.Holder = V;
    return Own.End = takeEvicted(Own, V);
  }

  /// Removes \p V. Returns its end, or zero if it was not live.
  unsigned take(const llvm::Value *V) {
    Slot &Own = slotOf(V);
    if (Own.Holder != V)
      return takeEvicted(Own, V);
    Own.Holder = nullptr;
    return Own.End;
  }

private:
  struct Slot {
    const llvm::Value *Holder;
    unsigned End;
    unsigned NumEvicted;
  };

  Slot &slotOf(const llvm::Value *V) {
    return Slots[llvm::DenseMapInfo<const llvm::Value *>::getHashValue(V) %
                 Slots.size()];
  }

  unsigned takeEvicted(Slot &Own, const llvm::Value *V) {
    auto Found = Own.NumEvicted ? Evicted.find(V) : Evicted.end();
    if (Found == Evicted.end())
      return 0;
    --Own.NumEvicted;
    unsigned End = Found->second;
    Evicted.erase(Found);
    return End;
  }

  std::array<Slot, 1024> Slots = {};
  llvm::DenseMap<const llvm::Value *, unsigned> Evicted;
};

} // namespace attune

#endif
