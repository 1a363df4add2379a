#ifndef ATTUNE_OUT_ARGUMENT_CONVERSION_H
#define ATTUNE_OUT_ARGUMENT_CONVERSION_H

#include "attune/Transform.h"
#include "manifest/Plan.h"

#include "llvm/Support/Alignment.h"

namespace llvm {
class AllocaInst;
} // namespace llvm

namespace attune {

/// A piece of the pointee that is passed by value instead.
struct OutputField {
  int64_t Offset;
  llvm::Type *Ty;
  /// The alignment that the caller's write-back may assume.
  llvm::Align Alignment;
  /// Whether it is passed in as an operand, and whether it is returned.
  bool In, Out;
};

struct ConvertedParameter {
  unsigned Number;
  /// Sorted by offset.
  llvm::SmallVector<OutputField, 0> Fields;
  /// It is tested for null, and may be null: a flag says whether it is not.
  bool HasFlag;
  /// The calls that pass null, and so have nothing to load or store.
  llvm::SmallVector<CallSite, 0> NullAt;
};

struct ConversionEdits {
  /// Sorted by parameter number.
  llvm::SmallVector<ConvertedParameter, 0> Converted;
  /// The callers' allocas that the conversion makes promotable.
  llvm::SmallVector<const llvm::AllocaInst *, 0> Promoted;
};

using ConversionPlan = Plan<ConversionEdits>;

/// Replaces each converted parameter by operands and results, in its function
/// and at every call, and promotes its pointee. It works on the IR as earlier
/// transforms left it, so a write-back goes through the narrowed pointer.
void convertOutputs(const ConversionPlan &Edits, Rewriter &Output);

} // namespace attune

#endif
