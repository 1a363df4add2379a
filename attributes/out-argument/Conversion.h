#ifndef ATTUNE_OUT_ARGUMENT_CONVERSION_H
#define ATTUNE_OUT_ARGUMENT_CONVERSION_H

#include "attune/Transform.h"
#include "manifest/Plan.h"

#include "llvm/Support/Alignment.h"

namespace llvm {
class AllocaInst;
} // namespace llvm

namespace attune {

/// One value that travels in place of a pointer to it.
struct OutputField {
  int64_t Offset;
  llvm::Type *Ty;
  /// What a store of it after the call may assume.
  llvm::Align Alignment;
  /// Whether it is an operand, and whether it is a result.
  bool In, Out;
};

struct ConvertedParameter {
  unsigned Number;
  /// In the order of their offsets.
  llvm::SmallVector<OutputField, 0> Fields;
};

struct ConversionEdits {
  /// In the order of their numbers.
  llvm::SmallVector<ConvertedParameter, 0> Converted;
  /// The variables that converted parameters no longer keep in memory.
  llvm::SmallVector<const llvm::AllocaInst *, 0> Promoted;
};

using ConversionPlan = Plan<ConversionEdits>;

/// Replaces each converted parameter by operands and results, in its function
/// and at every call, and moves what it pointed to into registers. It works on
/// the bodies as earlier transforms have left them, so a write-back goes
/// through the retyped pointer.
void convertOutputs(const ConversionPlan &Edits, Rewriter &Output);

} // namespace attune

#endif
