#ifndef ATTUNE_MANIFEST_OUTPUTCONVERSION_H
#define ATTUNE_MANIFEST_OUTPUTCONVERSION_H

#include "llvm/ADT/ArrayRef.h"

namespace attune {

class OutputFunction;
class RewritePlan;

/// Replaces each converted parameter by operands and results, in its function
/// and at every call, and moves what it pointed to into registers. It works on
/// the bodies as all other edits have left them, so a write-back goes through
/// the retyped pointer.
void convertOutputs(const RewritePlan &Plan,
                    llvm::ArrayRef<OutputFunction> Outputs);

} // namespace attune

#endif
