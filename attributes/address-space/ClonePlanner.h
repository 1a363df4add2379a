#ifndef ATTUNE_ADDRESS_SPACE_CLONEPLANNER_H
#define ATTUNE_ADDRESS_SPACE_CLONEPLANNER_H

#include "address-space/Ambiguity.h"

#include "llvm/ADT/SetVector.h"

namespace attune {

/// Chooses the versions of each function, between solver runs. Whatever it
/// chooses is sound, since the next run solves the new call graph afresh. It
/// reads runs that have a `Legality`.
class ClonePlanner {
public:
  /// Copies may add \p Budget instructions to the module.
  ClonePlanner(VersionGraph &Versions, uint64_t Budget)
      : Versions(Versions),
        SizeLimit(llvm::SaturatingAdd(Versions.inputSize(), Budget)) {}

  /// Gives the calls to an ODR function a private copy, since only then can we
  /// rely on what its body does with a pointer.
  void copyInexactCallees();

  /// Separates the callers that disagree. Returns whether any call moved.
  bool split(const Attributor &A);

  /// Merges the versions that no access gains from. Returns whether any did.
  bool prune(const Attributor &A);

  /// The functions that would have had another copy under a larger budget.
  auto refused() const { return Refused.getArrayRef(); }

private:
  class Round;

  VersionGraph &Versions;
  uint64_t SizeLimit;
  /// All that has ever told a function's callers apart. A later round must not
  /// mix them again.
  std::vector<llvm::SmallVector<Facet, 1>> Facets;
  llvm::SetVector<const llvm::Function *> Refused;
};

} // namespace attune

#endif
