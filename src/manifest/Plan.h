#ifndef ATTUNE_MANIFEST_PLAN_H
#define ATTUNE_MANIFEST_PLAN_H

#include "attune/CallGraph.h"

namespace attune {

/// One transform's planned edits for each version, in terms of the input IR.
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
