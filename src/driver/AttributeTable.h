#ifndef ATTUNE_DRIVER_ATTRIBUTETABLE_H
#define ATTUNE_DRIVER_ATTRIBUTETABLE_H

#include "attune/Position.h"

#include "llvm/ADT/DenseMap.h"

namespace attune {

class AbstractAttribute;

/// Finds an attribute by its kind and position. It cannot be iterated, so that
/// no result depends on an address.
class AttributeTable {
public:
  AbstractAttribute *find(const void *ID, const Position &At) const {
    return Slots.lookup({ID, At});
  }
  /// Null if there is no such attribute yet.
  AbstractAttribute *&slotFor(const void *ID, const Position &At) {
    return Slots[{ID, At}];
  }

private:
  struct Key {
    const void *ID;
    Position At;
  };
  struct KeyInfo {
    using IDInfo = llvm::DenseMapInfo<const void *>;
    static Key getEmptyKey() { return {IDInfo::getEmptyKey(), Position()}; }
    static Key getTombstoneKey() {
      return {IDInfo::getTombstoneKey(), Position()};
    }
    static unsigned getHashValue(const Key &K) {
      return (K.At.hash() >> 32) + reinterpret_cast<uintptr_t>(K.ID);
    }
    static bool isEqual(const Key &L, const Key &R) {
      return L.ID == R.ID && L.At == R.At;
    }
  };

  llvm::DenseMap<Key, AbstractAttribute *, KeyInfo> Slots;
};

} // namespace attune

#endif
