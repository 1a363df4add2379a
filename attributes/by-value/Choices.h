#ifndef ATTUNE_BY_VALUE_CHOICES_H
#define ATTUNE_BY_VALUE_CHOICES_H

#include "by-value/Passing.h"

#include "llvm/IR/Function.h"

namespace attune {

class Sources;

using KeptCopies =
    llvm::SmallVector<std::pair<const llvm::Argument *, Objection>>;

/// The `byval` parameters of \p F.
inline auto copiesOf(const llvm::Function &F) {
  return llvm::make_filter_range(F.args(), [](const llvm::Argument &Param) {
    return Param.hasByValAttr();
  });
}

/// How to pass each of the copies of \p V, given their solved `AAOnlyRead` and
/// `AAParameterUsage`. Those that stay are added to \p Refusals.
llvm::SmallVector<Passing, 0> choosePassing(const Attributor &A,
                                            const Version &V, Sources &Passed,
                                            KeptCopies &Refusals);

} // namespace attune

#endif
