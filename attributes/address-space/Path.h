#ifndef ATTUNE_ADDRESS_SPACE_PATH_H
#define ATTUNE_ADDRESS_SPACE_PATH_H

#include "address-space/Offsets.h"

#include <unordered_set>

namespace llvm {
class MDNode;
} // namespace llvm

namespace attune {

/// What a step wants to know of its slot in memory.
enum class Want : uint8_t {
  /// The pointers that are stored there.
  Stores,
  /// What is done with the pointers that are loaded from there.
  Loads,
};

/// One step on the way from a value to a generic pointer that it holds or
/// reaches. The first step names a pointer slot within the value itself, which
/// may be a struct or a vector. Each further step names a slot in memory,
/// relative to the pointer before it. So `closure->span->data` is three steps.
struct Step {
  Offsets At;
  /// Of the slot, in bytes.
  uint8_t Width = 0;
  Want Wanted = Want::Stores;
  /// The TBAA tag of the access that asks, if it accesses this very memory.
  const llvm::MDNode *Tag = nullptr;
  const Step *Next = nullptr;

  bool operator==(const Step &) const = default;

  unsigned length() const { return Next ? 1 + Next->length() : 1; }
};

/// Gives equal paths one address, so that they can be details of a position.
class PathTable {
public:
  const Step *get(const Step &Path) { return &*Steps.insert(Path).first; }

private:
  struct Hash {
    size_t operator()(const Step &S) const {
      return llvm::hash_combine(S.At, S.Width, S.Wanted, S.Tag, S.Next);
    }
  };

  std::unordered_set<Step, Hash> Steps;
};

} // namespace attune

#endif
