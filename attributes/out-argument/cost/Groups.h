#ifndef ATTUNE_OUT_ARGUMENT_COST_GROUPS_H
#define ATTUNE_OUT_ARGUMENT_COST_GROUPS_H

#include "attune/Attributor.h"

namespace attune {

struct WordAccess;

/// Promoted variables and converted parameters that are linked by calls.
using Group = llvm::SmallVector<Position, 4>;

/// The narrow groups come first.
std::vector<Group> groupsIn(const Attributor &A);

/// Whether no object of the group is larger than `MaxNarrowBytes`.
bool isNarrow(const Group &Objects, const Attributor &A);

/// The parameters of the group that add the most registers to a call. Without
/// them, the rest may fall into groups that pay.
Group widestParametersOf(const Group &Objects, const Attributor &A);

/// The accesses to the words of \p Object once it is promoted. Those of calls
/// are the fields that go in and out.
std::vector<WordAccess> wordAccessesOf(const Position &Object,
                                       const Attributor &A);

} // namespace attune

#endif
