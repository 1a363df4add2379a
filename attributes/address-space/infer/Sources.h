#ifndef ATTUNE_ADDRESS_SPACE_INFER_SOURCES_H
#define ATTUNE_ADDRESS_SPACE_INFER_SOURCES_H

namespace attune {

class AAPointerSpaces;
class Attributor;

/// Gives \p Self the spaces that its position's own IR names, and queries the
/// positions that its pointer comes from.
void findSources(Attributor &A, AAPointerSpaces &Self);

} // namespace attune

#endif
