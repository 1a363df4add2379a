// AAPointerSpaces finds the spaces that a generic pointer may point to, from
// where the pointer comes from and from nothing else.
//
//   define internal void @scale(ptr %closure) {
//     %data = load ptr, ptr %closure       ; what did anyone store there?
//     store float 1.0, ptr %data           ; where does %data point?
//   }
//   define amdgpu_kernel void @kernel() {
//     %closure = alloca ptr, addrspace(5)
//     store ptr addrspacecast (ptr addrspace(3) @tile to ptr), ... %closure
//     call void @scale(... %closure)
//   }
//
// The store asks about %data. A load cannot answer, so it asks about a path:
// "the pointer at offset 0 of %closure". That question travels back, through
// the parameter and the call, to the alloca. There AAStoredThrough takes over
// and carries it forward to every use of the alloca's address. It meets the
// store, and asks about the stored value, which is shared.
//
// The state is a SpaceSet, and only grows. Nothing is computed for a pointer or
// a field that no access depends on.
//
// The hard cases:
//  - Null and poison have no space, so they merge with any. But null, and an
//    address outside its object, may not survive a cast: see AAGenericValue.
//  - If an object's address is itself stored, the question must also visit
//    every load of that address: a step with `Want::Loads`.
//  - Global and constant memory have writers that we never see. AAHostPointer
//    says when those can only be the host.

#ifndef ATTUNE_ADDRESS_SPACE_INFER_AAPOINTERSPACES_H
#define ATTUNE_ADDRESS_SPACE_INFER_AAPOINTERSPACES_H

#include "address-space/infer/SpaceAttribute.h"

namespace attune {

/// The spaces of the pointer that a path leads to from a value or a result. A
/// `memcpy` counts as the value that it reads.
class AAPointerSpaces : public SpaceAttribute {
public:
  static constexpr char ID = 0;
  using SpaceAttribute::SpaceAttribute;

  void initialize(Attributor &A) override;
  Change update(Attributor &A, ChangedInputs Inputs) override;

private:
  SpaceSet takenFrom(Attributor &A, const Dependency &Input);
};

} // namespace attune

#endif
