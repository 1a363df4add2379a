#ifndef ATTUNE_BY_VALUE_PASSING_H
#define ATTUNE_BY_VALUE_PASSING_H

#include "attune/Transform.h"
#include "manifest/Plan.h"
#include "out-argument/Conversion.h"

namespace attune {

/// How a `byval` parameter is passed instead.
struct Passing {
  enum Kind : uint8_t { AsOperands, ByAddress };

  const llvm::Argument *Param;
  Kind How;
  /// For `AsOperands`.
  llvm::SmallVector<OutputField, 0> Fields;
  /// For `ByAddress`: which of the `callers()` now make their own copy.
  llvm::BitVector Copying;
};

/// Each version's list is sorted by parameter number.
using PassingPlan = Plan<llvm::SmallVector<Passing, 0>>;

/// The alignment that a function may assume of its `byval` parameter.
llvm::Align alignmentOfCopy(const llvm::Argument &Param);

/// Gives \p Param the attributes of a pointer that is only read through.
void markOnlyRead(llvm::Argument &Param);

void changePassing(const PassingPlan &Edits, Rewriter &Output);

} // namespace attune

#endif
