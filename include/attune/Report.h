#ifndef ATTUNE_REPORT_H
#define ATTUNE_REPORT_H

#include <cstdint>
#include <vector>

namespace attune {

/// A moment of solving: the updates done, and the attributes that wait for one.
struct Progress {
  uint64_t Updates = 0;
  uint64_t Pending = 0;
};

/// What it cost to reach the fixpoint, summed over all solver runs.
struct Convergence {
  uint64_t SolverRuns = 0;
  uint64_t Attributes = 0;
  uint64_t Updates = 0;
  uint64_t MostUpdatesOfOne = 0;
  /// The work budget ran out, so unsettled attributes turned pessimistic.
  bool OutOfBudget = false;
  double SeedSeconds = 0;
  double SolveSeconds = 0;
  double ManifestSeconds = 0;
  /// Evenly spaced samples of each solver run, one run after the other.
  std::vector<Progress> Curve;
};

/// Some of `Report::Counts`, as members.
struct Changes {
  /// Address operands that moved from the generic space to a specific one.
  uint64_t NarrowedAccesses = 0;
  uint64_t NarrowedComparisons = 0;
  /// Generic accesses that were marked as never private.
  uint64_t AnnotatedAccesses = 0;
  uint64_t RetypedParameters = 0;
  uint64_t RetypedResults = 0;
  uint64_t Clones = 0;
  /// Pointer parameters that became operands and results.
  uint64_t ConvertedParameters = 0;
  /// Chains of arithmetic, and addresses, whose uniform terms now come first.
  uint64_t RegroupedChains = 0;
  /// Uniform parameters that became `inreg`, or are moved to SGPRs on entry.
  uint64_t InRegParameters = 0;
};

/// How often one kind of rewrite was made.
struct Count {
  /// For programs, as in "narrowed_accesses".
  const char *Name;
  /// For people, as in "accesses narrowed".
  const char *Text;
  uint64_t Value = 0;
};

/// The outcome of one run on one module.
struct Report {
  bool Changed = false;
  Changes Rewrites;
  Convergence Solver;
  /// One for each counter of each transform, those of the user included.
  std::vector<Count> Counts;
};

} // namespace attune

#endif
