#ifndef ATTUNE_OUT_ARGUMENT_REFUSAL_H
#define ATTUNE_OUT_ARGUMENT_REFUSAL_H

#include <cstdint>

namespace attune {

/// Why a pointer parameter stays a pointer. Each is the name of a remark.
enum class Refusal : uint8_t {
  None,

  // What the function does with it.
  VariableOffset,
  AddressObserved,
  PassedToUnknown,
  VolatileOrAtomic,
  TooLarge,
  UntypedCopy,
  MixedTypes,
  NeverAccessed,
  ReturnsTwice,
  CalleeKeepsPointer,

  // Its function's signature.
  SpecialParameter,
  FixedSignature,
  NoRegisters,
  ResultMustStayVoid,

  // Its callers.
  NoGain,
  MoreTraffic,
  MayBeObserved,
  IncompatibleCall,

  OutOfBudget,
};

} // namespace attune

#endif
