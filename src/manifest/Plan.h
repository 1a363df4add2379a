#ifndef ATTUNE_MANIFEST_PLAN_H
#define ATTUNE_MANIFEST_PLAN_H

#include "attune/CallGraph.h"

namespace attune {

/// One transform's edits to each version. They name the IR of the input.
template <typename Edits> class Plan {
public:
  static constexpr char ID = 0;

  explicit Plan(const CallGraph &Versions)
      : Versions(Versions), ByVersion(Versions.size()) {}

  Edits &of(const Version &V) { return ByVersion[V.number()]; }
  const Edits &of(const Version &V) const { return ByVersion[V.number()]; }

  const CallGraph &Versions;

private:
  std::vector<Edits> ByVersion;
};

} // namespace attune

#endif
