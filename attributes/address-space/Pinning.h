// LLVM takes the address of a copy to be as good as that of its original. The
// inliner skips the `byval` copy of a callee that only reads, and InstCombine
// and MemCpyOpt replace an alloca by the memory that it is copied from or to.
// Once we have relied on the copy being private, that would put a cast to the
// private space on some other pointer. Such an object is pinned: its uses go
// through `llvm.launder.invariant.group`, which those passes do not see through
// and the back end drops.

#ifndef ATTUNE_ADDRESS_SPACE_PINNING_H
#define ATTUNE_ADDRESS_SPACE_PINNING_H

#include "llvm/ADT/DenseSet.h"

#include <vector>

namespace llvm {
class Value;
} // namespace llvm

namespace attune {

class Attributor;
class Version;
struct VersionEdits;

class Pinning {
public:
  static constexpr char ID = 0;

  /// Needs each AANarrowing solved.
  explicit Pinning(const Attributor &A);

  /// The allocas and `byval` parameters to pin in \p V, given its \p Edits.
  std::vector<const llvm::Value *> objectsIn(const Version &V,
                                             const VersionEdits &Edits) const;

private:
  /// The pointers that reach a parameter which is taken to be private, although
  /// it stays generic. A retyped one would refuse any other pointer.
  llvm::DenseSet<std::pair<const Version *, const llvm::Value *>> Trusted;
};

} // namespace attune

#endif
