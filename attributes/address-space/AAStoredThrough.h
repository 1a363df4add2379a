#ifndef ATTUNE_ADDRESS_SPACE_AASTOREDTHROUGH_H
#define ATTUNE_ADDRESS_SPACE_AASTOREDTHROUGH_H

#include "address-space/SpaceAttribute.h"

namespace attune {

/// The spaces that the uses of a pointer, and of all copies made from it, add
/// at the end of a deep path. Asked of an object's address, that is every
/// writer of a field.
class AAStoredThrough : public SpaceAttribute {
public:
  static constexpr char ID = 0;
  using SpaceAttribute::SpaceAttribute;

  void initialize(Attributor &A) override;
};

} // namespace attune

#endif
