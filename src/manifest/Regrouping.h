#ifndef ATTUNE_MANIFEST_REGROUPING_H
#define ATTUNE_MANIFEST_REGROUPING_H

namespace attune {

struct UniformPlan;

/// Makes the instructions that \p Plan lists, and deletes those they replace.
void applyRegroupings(const UniformPlan &Plan);

} // namespace attune

#endif
