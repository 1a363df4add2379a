#ifndef ATTUNE_BY_VALUE_REASONS_H
#define ATTUNE_BY_VALUE_REASONS_H

#include "attune/Reason.h"

/// Why a `byval` parameter is still copied.
namespace attune::copying {

inline constexpr Reason MayBeWritten = {
    "CopyMayBeWritten", "it may be written, or its address observed",
    "copy the fields that change to local variables, or pass it by reference"};
inline constexpr Reason SourceMayChange = {
    "SourceMayChange",
    "what each caller passes may change during the call, or is not aligned",
    "pass it by const reference, if the callee needs no copy"};

} // namespace attune::copying

#endif
