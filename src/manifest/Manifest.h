#ifndef ATTUNE_MANIFEST_MANIFEST_H
#define ATTUNE_MANIFEST_MANIFEST_H

#include "attune/Report.h"

namespace attune {

class RewritePlan;
class GpuTarget;
struct UniformPlan;

/// Gives each live version its own function, with all its edits, and deletes
/// the functions that this leaves without callers. It cannot fail. Afterwards
/// the plan, its versions and all solved states refer to IR that is gone.
/// \p Target may be null if the plan narrows no pointer.
void applyPlan(const RewritePlan &Plan, const GpuTarget *Target,
               Report &Outcome);

/// Reports the edits of the uniform stage and makes them. It cannot fail.
void applyPlan(const UniformPlan &Plan, Report &Outcome);

} // namespace attune

#endif
