// Global and constant memory have writers that we never see. But what was there
// when the launch began came from the host, whose pointers are global. So a
// loaded pointer is global if it comes from constant memory, or from global
// memory in which the launch cannot have left another kind of address.
//
//   %first = load ptr, ptr addrspace(1) %table    ; global
//   store ptr %tile, ptr addrspace(1) %other      ; may alias %table
//   %again = load ptr, ptr addrspace(1) %table    ; unknown
//
// AAPointerSpaces asks only about a load whose writers it cannot list, and
// AAGlobalWrites says what may have been written by then.

#ifndef ATTUNE_ADDRESS_SPACE_HOST_AAHOSTPOINTER_H
#define ATTUNE_ADDRESS_SPACE_HOST_AAHOSTPOINTER_H

#include "address-space/infer/SpaceAttribute.h"

namespace attune {

/// The spaces of a loaded pointer, judged only by the memory that holds it.
class AAHostPointer : public SpaceAttribute {
public:
  static constexpr char ID = 0;
  using SpaceAttribute::SpaceAttribute;

  void initialize(Attributor &A) override;
  Change update(Attributor &A, ChangedInputs Inputs) override;

private:
  void addReadFrom(Attributor &A, SpaceSet Address);
  bool launchMayHaveWritten(Attributor &A) const;

  SpaceSet AddressSpaces;
};

} // namespace attune

#endif
