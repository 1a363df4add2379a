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

  /// The facet that \p AA describes, if it is one.
  static std::optional<Facet> of(const SpaceAttribute &AA);
  /// The facet's attribute in \p V, or null if it was never queried there.
  const SpaceAttribute *in(const Attributor &A, const Version &V) const;

  bool operator==(const Facet &) const = default;
};

struct Ambiguities {
  /// The facets on which disagreeing callers keep accesses generic, each with a
  /// rough count of those accesses, less those that any one caller keeps
  /// generic.
  llvm::MapVector<const SpaceAttribute *, double> Facets;
  /// The attributes of parameters between those accesses and their sources.
  std::vector<const SpaceAttribute *> Parameters;
};

Ambiguities findAmbiguities(const Attributor &A);

/// The spaces that a version's facets would have if it had fewer callers.
using FacetSpaces =
    llvm::function_ref<std::optional<SpaceSet>(const SpaceAttribute &)>;

/// The spaces that \p AA, an attribute of a caller, would have if each call had
/// its own clone. Only an estimate for planning, from a bounded walk of inputs.
SpaceSet predictSpaces(const SpaceAttribute &AA, FacetSpaces Assumed,
                       const GpuTarget &Target);

} // namespace attune

#endif
