#ifndef ATTUNE_MANIFEST_REGROUPING_H
#define ATTUNE_MANIFEST_REGROUPING_H

namespace attune {

class ScalarCalls;
struct UniformPlan;

/// Makes the instructions that \p Plan lists, and deletes those they replace.
void applyRegroupings(const UniformPlan &Plan, const ScalarCalls &Calls);

} // namespace attune

#endif
