// LLVM takes the address of a copy to be as good as that of its original. The
// inliner skips the `byval` copy of a callee that only reads, InstCombine and
// MemCpyOpt replace an alloca by the memory that it is copied from or to, and
// AMDGPU moves an uncaptured alloca to shared memory. Once we have relied on an
// object being private, that would put our cast on some other pointer.
//
// So such a pointer is pinned: it goes through `llvm.launder.invariant.group`,
// which those passes do not see through and the back end drops. Nor does SROA
// see through it, so we pin as little as we can.

#ifndef ATTUNE_ADDRESS_SPACE_NARROW_PINNING_H
#define ATTUNE_ADDRESS_SPACE_NARROW_PINNING_H

namespace attune {

class Attributor;
class Version;
struct SpaceEdits;

/// Adds to the final \p Edits of \p V the pins that they need.
void addPins(const Attributor &A, const Version &V, SpaceEdits &Edits);

} // namespace attune

#endif
