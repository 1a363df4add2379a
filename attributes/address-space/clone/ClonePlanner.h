#ifndef ATTUNE_ADDRESS_SPACE_CLONE_CLONEPLANNER_H
#define ATTUNE_ADDRESS_SPACE_CLONE_CLONEPLANNER_H

#include "address-space/clone/Ambiguity.h"

namespace attune {

/// Redirects calls of an ODR function to an internal clone, since only then can
/// we rely on what its body does with a pointer.
void cloneInexactCallees(VersionEditor &Editor);

/// Separates the callers whose literals pick pointers of different spaces.
/// Returns whether any call moved.
bool splitByLiterals(const Attributor &A, VersionEditor &Editor);

/// Separates the callers that disagree on a space, between solver runs.
class ClonePlanner {
public:
  void split(const Attributor &A, VersionEditor &Editor);

private:
  class Round;

  /// For each function, every facet that has ever told its callers apart, so
  /// that a later round does not mix them again.
  std::vector<llvm::SmallVector<Facet, 1>> Facets;
};

/// Merges the versions that no access gains from.
void mergeUselessClones(const Attributor &A, VersionEditor &Editor);

} // namespace attune

#endif
