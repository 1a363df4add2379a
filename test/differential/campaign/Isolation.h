#ifndef ATTUNE_DIFFERENTIAL_CAMPAIGN_ISOLATION_H
#define ATTUNE_DIFFERENTIAL_CAMPAIGN_ISOLATION_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

#include <string>

namespace attune::fuzz {

struct Transcript {
  bool Succeeded = false;
  /// What the job wrote to its stream, even if it then crashed.
  std::string Output;
  /// Its standard error, and why it ended.
  std::string Complaints;
};

/// Runs \p Job in a copy of this process, so that it may trap, crash or hang.
Transcript isolate(llvm::function_ref<llvm::Error(llvm::raw_ostream &)> Job);

} // namespace attune::fuzz

#endif
