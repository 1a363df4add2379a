// Rust and Zig fill a result by `memcpy` from bytes that have no type. Passing
// those as integers could spread poison, or lose a pointer's provenance. But if
// all that ever sees them are loads in the callers, those loads give the types.

#ifndef ATTUNE_OUT_ARGUMENT_RESULTTYPES_H
#define ATTUNE_OUT_ARGUMENT_RESULTTYPES_H

#include "out-argument/usage/AAParameterUsage.h"

namespace attune {

/// Adds to \p Accessed the callers' accesses to the bytes that \p AA has as
/// `Untyped`. False if anything else may see those bytes.
bool addTypesFromCallers(const AAParameterUsage &AA, Shape &Accessed);

} // namespace attune

#endif
