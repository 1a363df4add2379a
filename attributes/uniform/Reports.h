#ifndef ATTUNE_UNIFORM_REPORTS_H
#define ATTUNE_UNIFORM_REPORTS_H

#include "attune/Transform.h"

namespace attune {

inline constexpr Counter RegroupedChains("regrouped_chains",
                                         "chains and addresses regrouped",
                                         &Changes::RegroupedChains);
inline constexpr Counter ScalarParameters("inreg_parameters",
                                          "parameters made scalar",
                                          &Changes::InRegParameters);

/// Emits a remark for each parameter that could be `inreg` and is not.
void explainVectorParameters(const Attributor &A);

/// Prints the states of parameters, results and chains, where they were solved.
void printUniformity(const Attributor &A, llvm::raw_ostream &OS);

} // namespace attune

#endif
