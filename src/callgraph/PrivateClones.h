#ifndef ATTUNE_CALLGRAPH_PRIVATECLONES_H
#define ATTUNE_CALLGRAPH_PRIVATECLONES_H

#include "attune/CallGraph.h"

namespace attune {

/// Moves the direct calls of each original that is \p Wanted to one clone,
/// which is exact and has no unknown callers.
void cloneForDirectCalls(VersionEditor &Editor,
                         llvm::function_ref<bool(const Version &)> Wanted);

} // namespace attune

#endif
