#ifndef ATTUNE_ADDRESS_SPACE_CAUSE_H
#define ATTUNE_ADDRESS_SPACE_CAUSE_H

#include <cstdint>

namespace attune {

/// Why a pointer's space is unknown, or why an access stays generic anyway.
/// Each is the name of a remark; `Wording.cpp` has the words.
enum class Cause : uint8_t {
  None,

  // Of a pointer.
  UnknownCaller,
  UnknownCallee,
  ReplaceableCallee,
  HostPointer,
  FromInteger,
  OtherSpace,
  KernelParameterSpace,
  UnknownOperation,
  PrivateTurnedOff,
  OtherLanesStack,

  // Of the memory that it was loaded from.
  LoadedFromGlobal,
  LoadedFromUntracked,
  Escapes,
  OverwrittenByData,
  TooManyPaths,

  // Of an access.
  MixedSpaces,
  PointsNowhere,
  Volatile,
  IllegalInSpace,
  UnsafeForIntrinsic,
  MoveBetweenSpaces,
  LeftToBackEnd,
  NotOptimized,
  OutOfBudget,
};

} // namespace attune

#endif
