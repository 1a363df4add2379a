#ifndef ATTUNE_DRIVER_ATTRIBUTETABLE_H
#define ATTUNE_DRIVER_ATTRIBUTETABLE_H

#include "attune/CallGraph.h"
#include "attune/Position.h"

#include <vector>

namespace attune {

/// Finds an attribute's number by its kind and position. It cannot be iterated,
/// so that no result depends on an address.
///
/// Most queries stay within a version, so each version has its own hash table,
/// which stays in the cache however large the module is. The keys stay in the
/// attributes, so a slot is a sixth of the size of a `DenseMap` bucket.
class AttributeTable {
public:
  static constexpr uint32_t None = 0;

  /// The number, from 1, for which \p Matches holds, or `None`.
  template <typename Predicate>
  uint32_t find(const void *ID, const Position &At, Predicate Matches) const {
    size_t Index = partOf(At);
    if (Index >= Parts.size() || Parts[Index].Slots.empty())
      return None;
    const Part &In = Parts[Index];
    return In.Slots[In.probe(hashOf(ID, At), Matches)].Number;
  }

  /// The same, but if there is none it inserts and returns \p New.
  template <typename Predicate>
  uint32_t findOrAdd(const void *ID, const Position &At, Predicate Matches,
                     uint32_t New) {
    size_t Index = partOf(At);
    if (Index >= Parts.size())
      Parts.resize(Index + 1);
    Part &In = Parts[Index];
    if (In.Used * 4 >= In.Slots.size() * 3)
      In.grow();
    uint32_t Hash = hashOf(ID, At);
    Slot &Found = In.Slots[In.probe(Hash, Matches)];
    if (Found.Number == None) {
      Found = {Hash, New};
      ++In.Used;
    }
    return Found.Number;
  }

private:
  struct Slot {
    uint32_t Hash = 0;
    uint32_t Number = None;
  };

  struct Part {
    /// The slot that matches, or the free one where it would go.
    template <typename Predicate>
    size_t probe(uint32_t Hash, Predicate Matches) const {
      for (size_t Step = 0, At = Hash;; At += ++Step) {
        At &= Slots.size() - 1;
        const Slot &Here = Slots[At];
        if (Here.Number == None || (Here.Hash == Hash && Matches(Here.Number)))
          return At;
      }
    }

    void grow() {
      llvm::SmallVector<Slot, 0> Old = std::move(Slots);
      Slots.assign(std::max<size_t>(8, 2 * Old.size()), Slot());
      for (const Slot &Each : Old)
        if (Each.Number != None)
          Slots[probe(Each.Hash, [](uint32_t) { return false; })] = Each;
    }

    /// The size is a power of two.
    llvm::SmallVector<Slot, 0> Slots;
    size_t Used = 0;
  };

  static size_t partOf(const Position &At) {
    return At.version() ? At.version()->number() + 1 : 0;
  }
  static uint32_t hashOf(const void *ID, const Position &At) {
    return (At.hash() >> 32) + reinterpret_cast<uintptr_t>(ID);
  }

  std::vector<Part> Parts;
};

} // namespace attune

#endif
