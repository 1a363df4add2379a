// Which accesses the solved spaces allow to be narrowed.

#ifndef ATTUNE_ADDRESS_SPACE_NARROW_LEGALITY_H
#define ATTUNE_ADDRESS_SPACE_NARROW_LEGALITY_H

#include "address-space/Reasons.h"
#include "address-space/SpaceContext.h"

namespace attune {

/// Why the access at \p Address must stay generic, if it must.
Objection againstNarrowing(const Attributor &A, const Version &In,
                           const llvm::Use &Address);

/// If \p Address merges a private pointer with others, and its load may become
/// one for each: the spaces of its arms. Otherwise none. LLVM makes such merges
/// out of `Valid ? Stack[I] : Table->Default`.
llvm::SmallVector<Space, 4> armsToSplit(const Attributor &A, const Version &In,
                                        const llvm::Use &Address);

} // namespace attune

#endif
