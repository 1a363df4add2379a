#ifndef ATTUNE_ADDRESS_SPACE_LEGALITY_H
#define ATTUNE_ADDRESS_SPACE_LEGALITY_H

#include "address-space/SpaceAttribute.h"
#include "address-space/SpaceContext.h"

#include "llvm/ADT/BitVector.h"

namespace attune {

/// What the solved spaces allow: which accesses may be narrowed, and which
/// pointers may show their space in a signature.
class Legality {
public:
  static constexpr char ID = 0;

  explicit Legality(const Attributor &A);

  /// Why the access at \p Address must stay generic, or `None`.
  Cause againstNarrowing(const Version &In, const llvm::Use &Address) const;

  /// If \p Address merges a private pointer with others, and its load may
  /// become one for each: the spaces of its arms. Otherwise none. LLVM makes
  /// such merges out of `Valid ? Stack[I] : Table->Default`.
  llvm::SmallVector<Space, 4> armsToSplit(const Version &In,
                                          const llvm::Use &Address) const;

  /// The spaces that \p Pointer must not be retyped or cloned to. Later passes
  /// follow any cast that we expose, also to a use that cannot take the space.
  SpaceSet forbiddenTo(const SpaceAttribute &Pointer) const {
    return Forbidden.lookup(&Pointer);
  }

  /// Whether the calls to the function of \p V must not be split: some version
  /// could be left with just a forbidden space, for a later pass to find.
  bool mustStayMixed(const Version &V) const {
    return Mixed[V.functionNumber()];
  }

private:
  Cause againstOperand(const Version &In, const llvm::Use &Address) const;
  SpaceSet illegalAt(const Version &In, const llvm::Use &Address) const;
  void forbid(const Version &In, const llvm::Use &U, SpaceSet Spaces);

  const Attributor &A;
  SpaceContext &Context;
  llvm::DenseMap<const SpaceAttribute *, SpaceSet> Forbidden;
  llvm::BitVector Mixed;
};

} // namespace attune

#endif
