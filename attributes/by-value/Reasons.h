#ifndef ATTUNE_BY_VALUE_REASONS_H
#define ATTUNE_BY_VALUE_REASONS_H

#include "attune/Reason.h"

/// Why a `byval` parameter is still copied.
namespace attune::copying {

inline constexpr Reason MayBeWritten = {
    "CopyMayBeWritten", "it may be written, or its address observed"};
inline constexpr Reason SourceMayChange = {
    "SourceMayChange",
    "what each caller passes may change during the call, or is not aligned"};

} // namespace attune::copying

#endif
