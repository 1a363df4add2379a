#ifndef ATTUNE_DIFFERENTIAL_CAMPAIGN_CAMPAIGN_H
#define ATTUNE_DIFFERENTIAL_CAMPAIGN_CAMPAIGN_H

#include "llvm/Support/Error.h"

#include <string>

namespace attune::fuzz {

struct Campaign {
  uint64_t FirstSeed = 1;
  /// It ends at whichever limit comes first.
  uint64_t Count = UINT64_MAX;
  double Minutes = 0;
  bool KeepGoing = false;
  bool OnlyHazards = false;
  bool OnlySPIRV = false;
  /// Unless it is empty, skip all but the hazards that contain this text.
  std::string Containing;
  bool RunsBackEnd = true;
  /// Also list the programs on which stock LLVM fails.
  bool Verbose = false;
  /// Fail unless each of these kinds of rewrite fires.
  std::vector<std::string> MustFire;
  std::string FailureFolder;
  unsigned ReduceSeconds = 0;

  /// Checks one program for each seed, and reports on standard output.
  llvm::Error run() const;
};

} // namespace attune::fuzz

#endif
