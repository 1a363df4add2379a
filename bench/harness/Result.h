#ifndef ATTUNE_BENCH_RESULT_H
#define ATTUNE_BENCH_RESULT_H

#include "Isolation.h"
#include "Workload.h"

#include "llvm/Support/JSON.h"

namespace attune::bench {

/// All trials of one pass on one module.
struct Result {
  const Workload *On;
  std::string Pass;
  /// The first trial that goes wrong is the last.
  Ending How = Ending::Done;
  std::string Problem;
  /// Of the fastest trial.
  llvm::json::Object Figures;
  std::vector<double> Seconds;

  /// Takes in a trial, which returned its figures as JSON.
  void add(const Outcome &Trial);
  llvm::StringRef status() const;
  llvm::json::Object toJSON() const;
};

/// Writes the versioned file, whole or not at all. \p Options are Attune's.
llvm::Error writeResults(llvm::ArrayRef<Result> Results,
                         const std::string &Options, const std::string &Path);

} // namespace attune::bench

#endif
