// A field holds whatever anyone stores there. So from an object's address this
// follows every use forward: through offsets, casts, phis, calls and returns,
// and through memory to those who load the address again.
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
