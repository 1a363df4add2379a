#ifndef ATTUNE_PIPELINE_BUDGETS_H
#define ATTUNE_PIPELINE_BUDGETS_H

#include "attune/Attributor.h"
#include "attune/Options.h"

namespace attune {

/// Small modules get a flat allowance, and large ones a share of their size.
inline uint64_t cloneBudget(const Options &Opts, uint64_t Instructions) {
  return Opts.Clone ? Opts.CloneBudget.value_or(10'000 + Instructions / 2) : 0;
}

/// The default is far beyond what real programs take: it is a safety net.
inline SolverLimits solverLimits(const Options &Opts, uint64_t Instructions) {
  return {Opts.WorkBudget.value_or(4'000'000 + Instructions * 64),
          Opts.ShuffleSeed};
}

} // namespace attune

#endif
