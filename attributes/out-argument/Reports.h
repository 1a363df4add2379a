#ifndef ATTUNE_OUT_ARGUMENT_REPORTS_H
#define ATTUNE_OUT_ARGUMENT_REPORTS_H

#include "out-argument/Conversion.h"

namespace attune {

inline constexpr Counter ConvertedParameters("converted_parameters",
                                             "parameters turned into values",
                                             &Changes::ConvertedParameters);

void reportConversion(Stage &In, const llvm::Argument &Param,
                      llvm::ArrayRef<OutputField> Fields);

/// Emits a missed remark for each pointer parameter that may be written and is
/// not converted.
void explainKeptParameters(const Attributor &A);

/// Prints what becomes of each pointer parameter, for `print<attune>`.
void printConversions(const Attributor &A, llvm::raw_ostream &OS);

} // namespace attune

#endif
