#ifndef ATTUNE_ADDRESS_SPACE_REPORTS_H
#define ATTUNE_ADDRESS_SPACE_REPORTS_H

#include "attune/Transform.h"

namespace attune {

struct SpaceEdits;

inline constexpr Counter NarrowedAccesses("narrowed_accesses",
                                          "accesses narrowed",
                                          &Changes::NarrowedAccesses);
inline constexpr Counter AnnotatedAccesses("annotated_accesses",
                                           "accesses marked not private",
                                           &Changes::AnnotatedAccesses);
inline constexpr Counter NarrowedComparisons("narrowed_comparisons",
                                             "comparisons narrowed",
                                             &Changes::NarrowedComparisons);
inline constexpr Counter RetypedParameters("retyped_parameters",
                                           "parameters retyped",
                                           &Changes::RetypedParameters);
inline constexpr Counter RetypedResults("retyped_results", "results retyped",
                                        &Changes::RetypedResults);

/// Counts the final \p Edits of \p V, with a remark for each.
void reportEdits(Stage &In, const Version &V, const SpaceEdits &Edits);

/// Emits a missed remark, with its root cause, for each access that stays
/// generic.
void explainGenericAccesses(const Attributor &A);

/// Prints the solved spaces of each version's pointers, for `print<attune>`.
void printSpaces(const Attributor &A, llvm::raw_ostream &OS);

} // namespace attune

#endif
