#ifndef ATTUNE_ADDRESS_SPACE_NARROW_LEGALITY_H
#define ATTUNE_ADDRESS_SPACE_NARROW_LEGALITY_H

#include "address-space/Reasons.h"
#include "address-space/SpaceContext.h"

namespace attune {

/// Why the access at \p Address must stay generic, if it must.
Objection againstNarrowing(const Attributor &A, const Version &In,
                           const llvm::Use &Address);

/// Whether the access at \p Address, which is illegal in constant memory, is to
/// be a global one. If it stayed generic, `amdgpu-attributor` could narrow it.
bool mustBecomeGlobal(const Attributor &A, const Version &In,
                      const llvm::Use &Address);

/// If the load at \p Address, a select or phi of pointers to different spaces,
/// is best split into one load per arm: the arms' spaces. Otherwise empty. LLVM
/// makes such merges out of `Valid ? Stack[I] : Table->Default`.
llvm::SmallVector<Space, 4> armsToSplit(const Attributor &A, const Version &In,
                                        const llvm::Use &Address);

} // namespace attune

#endif
