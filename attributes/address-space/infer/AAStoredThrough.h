// A field holds whatever anyone stores there. So AAStoredThrough follows every
// use of an object's address forward: through GEPs, casts, phis, calls and
// returns, and through memory to the loads that read the address back.
//
//   %span = alloca { i32, ptr }            ; what is at offset 8?
//   call void @fill(ptr %span)             ; what @fill stores at 8 of %out
//
//   define internal void @fill(ptr %out) {
//     store i32 64, ptr %out               ; misses the field
//     %data = getelementptr inbounds i8, ptr %out, i64 8
//     store ptr %tile, ptr %data           ; AAPointerSpaces of %tile
//
// The state starts empty. It turns unknown if the address escapes, or if other
// data may overwrite a part of the field.

#ifndef ATTUNE_ADDRESS_SPACE_INFER_AASTOREDTHROUGH_H
#define ATTUNE_ADDRESS_SPACE_INFER_AASTOREDTHROUGH_H

#include "address-space/infer/SpaceAttribute.h"

namespace attune {

/// The spaces stored at the end of a deep path (one with several steps) through
/// a pointer or any derived from it. For an object's address, that covers every
/// writer of a field.
class AAStoredThrough : public SpaceAttribute {
public:
  static constexpr char ID = 0;
  using SpaceAttribute::SpaceAttribute;

  void initialize(Attributor &A) override;
};

} // namespace attune

#endif
