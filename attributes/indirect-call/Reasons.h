#ifndef ATTUNE_INDIRECT_CALL_REASONS_H
#define ATTUNE_INDIRECT_CALL_REASONS_H

#include "attune/Reason.h"

/// Why a call stays indirect.
namespace attune::calling {

inline constexpr Reason UnknownTarget = {
    "UnknownTarget", "not all the functions that it may call are known",
    "keep function pointers and objects with virtual functions in local "
    "variables or constant tables"};
inline constexpr Reason TooManyTargets = {"TooManyTargets",
                                          "it may call too many functions",
                                          "use a switch over direct calls"};
inline constexpr Reason UnsuitableTarget = {
    "UnsuitableTarget",
    "it may call a function that has no body here, or another type or "
    "convention",
    "link the function's definition into this module"};
inline constexpr Reason FixedCall = {"FixedCall",
                                     "the call must not be copied or changed"};

} // namespace attune::calling

#endif
