#ifndef ATTUNE_OUT_ARGUMENT_COPYPLANNER_H
#define ATTUNE_OUT_ARGUMENT_COPYPLANNER_H

#include "driver/Versions.h"

#include <map>
#include <vector>

namespace attune {

class Attributor;

/// Gives the calls that gain from a conversion a private copy of their callee,
/// where its other callers or its linkage forbid it.
class CopyPlanner {
public:
  /// The module may grow to \p SizeLimit instructions.
  CopyPlanner(VersionGraph &Versions, uint64_t SizeLimit)
      : Versions(Versions), SizeLimit(SizeLimit) {}

  /// Needs `Question::WithCopies` solved. Returns whether any call moved. It
  /// separates one level of callers, so a forwarded pointer takes several
  /// rounds.
  bool split(const Attributor &A);

  /// Needs `Question::Trial` solved. Takes back the copies that came to
  /// nothing.
  void prune(const Attributor &A);

private:
  /// The numbers of the parameters that a call lets its callee convert.
  using Key = std::vector<unsigned>;

  void split(const Attributor &A, const Version &V);
  const Version *copyFor(const Version &V, const Key &Wanted);

  VersionGraph &Versions;
  uint64_t SizeLimit;
  uint64_t Size = 0;
  /// What this round has decided so far.
  size_t FirstOfRound = 0;
  std::vector<std::pair<CallSite, const Version *>> Moves;
  llvm::DenseMap<const Version *, llvm::SmallVector<const Version *, 1>>
      NewCopies;

  /// By the number of the version that they descend from.
  std::map<std::pair<unsigned, Key>, const Version *> Copies;
  llvm::DenseMap<const Version *, const Version *> Ancestors;
};

} // namespace attune

#endif
