#ifndef ATTUNE_ADDRESS_SPACE_CLONE_AMBIGUITY_H
#define ATTUNE_ADDRESS_SPACE_CLONE_AMBIGUITY_H

#include "address-space/SpaceContext.h"
#include "address-space/infer/SpaceAttribute.h"

#include "llvm/ADT/MapVector.h"

namespace attune {

/// One way in which a function's callers decide a space inside it: a path from
/// a parameter, or what they store through the result.
struct Facet {
  /// Null for the result.
  const llvm::Argument *Param;
  const Step *Path;

  /// Nothing unless callers are among the inputs of \p AA.
  static std::optional<Facet> of(const SpaceAttribute &AA);
  /// Null if nothing in \p V asked about it.
  const SpaceAttribute *in(const Attributor &A, const Version &V) const;

  bool operator==(const Facet &) const = default;
};

/// The facets whose callers keep accesses generic, and roughly how many. It
/// leaves out the accesses that would stay generic with any one caller.
llvm::MapVector<const SpaceAttribute *, double>
findAmbiguousFacets(const Attributor &A);

/// The spaces that a version's facets would have if it had fewer callers.
using FacetSpaces =
    llvm::function_ref<std::optional<SpaceSet>(const SpaceAttribute &)>;

/// What \p AA, an attribute of a caller, would become if each call had a callee
/// of its own. It is a guess to plan by, from a bounded walk over its inputs.
SpaceSet predictSpaces(const SpaceAttribute &AA, FacetSpaces Assumed,
                       const GpuTarget &Target);

} // namespace attune

#endif
