#ifndef ATTUNE_ADDRESS_SPACE_CLONE_CLONEPLANNER_H
#define ATTUNE_ADDRESS_SPACE_CLONE_CLONEPLANNER_H

#include "address-space/clone/Ambiguity.h"

namespace attune {

/// Gives the calls to an ODR function a private clone, since only then can we
/// rely on what its body does with a pointer.
void cloneInexactCallees(VersionEditor &Editor);

/// Separates the callers that disagree on a space, between solver runs.
class ClonePlanner {
public:
  void split(const Attributor &A, VersionEditor &Editor);

private:
  class Round;

  /// By function: all that has ever told its callers apart. A later round must
  /// not mix them again.
  std::vector<llvm::SmallVector<Facet, 1>> Facets;
};

/// Merges the versions that no access gains from.
void mergeUselessClones(const Attributor &A, VersionEditor &Editor);

} // namespace attune

#endif
