#ifndef ATTUNE_ADDRESS_SPACE_AAHOSTPOINTER_H
#define ATTUNE_ADDRESS_SPACE_AAHOSTPOINTER_H

#include "address-space/SpaceAttribute.h"

namespace attune {

/// The spaces of a pointer that is read at an address operand, as far as the
/// kind of memory tells. What was there when the launch began is global, so a
/// pointer is if it comes from constant memory, or from global memory that the
/// launch cannot have written yet.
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
