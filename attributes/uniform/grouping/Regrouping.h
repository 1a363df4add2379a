#ifndef ATTUNE_UNIFORM_GROUPING_REGROUPING_H
#define ATTUNE_UNIFORM_GROUPING_REGROUPING_H

namespace attune {

class Rewriter;
class ScalarCalls;
struct GroupingPlan;

/// Makes the instructions that \p Plan lists, and deletes those they replace.
void applyRegroupings(const GroupingPlan &Plan, const ScalarCalls &Calls,
                      Rewriter &Output);

} // namespace attune

#endif
