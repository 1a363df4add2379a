#ifndef ATTUNE_MANIFEST_BODYREWRITER_H
#define ATTUNE_MANIFEST_BODYREWRITER_H

#include "llvm/ADT/ArrayRef.h"

namespace attune {

class FalsifiedAttributes;
class OutputFunction;
class RewritePlan;
class GpuTarget;
class Version;

/// Applies the edits of \p V to its body, and makes its calls fit their
/// callees. \p Outputs is indexed by version number. The plan names the input's
/// body, so the version that took that body must come after its copies.
void rewriteBody(const Version &V, const RewritePlan &Plan,
                 llvm::ArrayRef<OutputFunction> Outputs,
                 const GpuTarget *Target, FalsifiedAttributes &Falsified);

} // namespace attune

#endif
