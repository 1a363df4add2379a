#ifndef ATTUNE_ADDRESS_SPACE_SOURCES_H
#define ATTUNE_ADDRESS_SPACE_SOURCES_H

namespace attune {

class AAAddressSpace;
class Attributor;

/// Gives \p Self the spaces that its position's own IR names, and queries the
/// positions that its pointer comes from.
void findSources(Attributor &A, AAAddressSpace &Self);

} // namespace attune

#endif
