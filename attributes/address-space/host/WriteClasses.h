#ifndef ATTUNE_ADDRESS_SPACE_HOST_WRITECLASSES_H
#define ATTUNE_ADDRESS_SPACE_HOST_WRITECLASSES_H

#include "llvm/ADT/DenseMap.h"

#include <vector>

namespace llvm {
class MDNode;
class Value;
} // namespace llvm

namespace attune {

/// Numbers the kinds of write that an alias query can tell apart, so that a set
/// of writes is a small set of numbers.
class WriteClasses {
public:
  struct Class {
    /// Either may be null, and then rules nothing out.
    const llvm::MDNode *Tag = nullptr;
    const llvm::Value *Object = nullptr;
  };

  /// The class with neither a tag nor an object.
  static constexpr unsigned Anything = 0;

  WriteClasses() { numberOf({}); }

  unsigned numberOf(const Class &Writes) {
    auto [Entry, IsNew] =
        Numbers.try_emplace({Writes.Tag, Writes.Object}, Classes.size());
    if (IsNew)
      Classes.push_back(Writes);
    return Entry->second;
  }
  const Class &operator[](unsigned Number) const { return Classes[Number]; }

private:
  std::vector<Class> Classes;
  llvm::DenseMap<std::pair<const llvm::MDNode *, const llvm::Value *>, unsigned>
      Numbers;
};

} // namespace attune

#endif
