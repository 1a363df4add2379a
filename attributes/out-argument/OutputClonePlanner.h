#ifndef ATTUNE_OUT_ARGUMENT_OUTPUTCLONEPLANNER_H
#define ATTUNE_OUT_ARGUMENT_OUTPUTCLONEPLANNER_H

#include "attune/CallGraph.h"

#include <map>
#include <vector>

namespace attune {

class Attributor;

/// Gives the calls that gain from a conversion a private clone of their callee,
/// if its other callers or its linkage forbid converting the callee itself.
class OutputClonePlanner {
public:
  /// Needs `Question::WithClones` solved. Each round clones one level of the
  /// call graph, so a forwarded pointer takes several rounds.
  void split(const Attributor &A, VersionEditor &Editor);
  bool hasCloned() const { return !Ancestors.empty(); }
  /// Needs `Question::Trial` solved. Merges away clones that convert nothing.
  void prune(const Attributor &A, VersionEditor &Editor) const;

private:
  /// The numbers of the parameters that a call lets its callee convert.
  using Key = std::vector<unsigned>;

  struct Round {
    VersionEditor &Editor;
    size_t FirstNewVersion;
    std::vector<std::pair<CallSite, const Version *>> Moves = {};
    llvm::DenseMap<const Version *, llvm::SmallVector<const Version *, 1>>
        NewClones{};
  };

  void split(const Attributor &A, const Version &V, Round &Now);
  const Version *cloneFor(const Version &V, const Key &Wanted, Round &Now);

  /// Keyed by the ancestor's version number and the parameters to convert.
  std::map<std::pair<unsigned, Key>, const Version *> Clones;
  llvm::DenseMap<const Version *, const Version *> Ancestors;
};

} // namespace attune

#endif
