#ifndef ATTUNE_OUT_ARGUMENT_REPORTS_H
#define ATTUNE_OUT_ARGUMENT_REPORTS_H

#include "llvm/Support/raw_ostream.h"

namespace attune {

class Attributor;

/// Emits a missed remark for each pointer parameter that may be written and is
/// not converted.
void explainKeptParameters(const Attributor &A);

/// Prints what becomes of each pointer parameter, for `print<attune>`.
void printConversions(const Attributor &A, llvm::raw_ostream &OS);

} // namespace attune

#endif
