#ifndef ATTUNE_OUT_ARGUMENT_OUTPUTCLONEPLANNER_H
#define ATTUNE_OUT_ARGUMENT_OUTPUTCLONEPLANNER_H

#include "attune/CallGraph.h"

#include <map>
#include <vector>

namespace attune {

class Attributor;

/// Gives the calls that gain from a conversion a private clone of their callee,
/// where its other callers or its linkage forbid it.
class OutputClonePlanner {
public:
  /// Needs `Question::WithClones` solved. It separates one level of callers, so
  /// a forwarded pointer takes several rounds.
  void split(const Attributor &A, VersionEditor &Editor);
  bool hasCloned() const { return !Ancestors.empty(); }
  /// Needs `Question::Trial` solved. Takes back the clones that came to
  /// nothing.
  void prune(const Attributor &A, VersionEditor &Editor) const;

private:
  /// The numbers of the parameters that a call lets its callee convert.
  using Key = std::vector<unsigned>;

  /// What one round has decided so far.
  struct Round {
    VersionEditor &Editor;
    size_t FirstNewVersion;
    std::vector<std::pair<CallSite, const Version *>> Moves = {};
    llvm::DenseMap<const Version *, llvm::SmallVector<const Version *, 1>>
        NewClones{};
  };

  void split(const Attributor &A, const Version &V, Round &Now);
  const Version *cloneFor(const Version &V, const Key &Wanted, Round &Now);

  /// By the number of the version that they descend from.
  std::map<std::pair<unsigned, Key>, const Version *> Clones;
  llvm::DenseMap<const Version *, const Version *> Ancestors;
};

} // namespace attune

#endif
