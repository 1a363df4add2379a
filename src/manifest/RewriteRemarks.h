#ifndef ATTUNE_MANIFEST_REWRITEREMARKS_H
#define ATTUNE_MANIFEST_REWRITEREMARKS_H

#include "attune/Report.h"

namespace attune {

class RewritePlan;
struct UniformPlan;

/// Counts the edits of \p Plan, in \p Outcome and in LLVM's statistics, and
/// emits a remark for each. Call it while the input is unchanged. Returns
/// whether there are any.
bool reportRewrites(const RewritePlan &Plan, Report &Outcome);
void reportRewrites(const UniformPlan &Plan, Report &Outcome);

} // namespace attune

#endif
