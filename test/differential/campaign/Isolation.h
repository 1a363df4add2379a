#ifndef ATTUNE_DIFFERENTIAL_CAMPAIGN_ISOLATION_H
#define ATTUNE_DIFFERENTIAL_CAMPAIGN_ISOLATION_H

#include "harness/ChildProcess.h"

#include "llvm/Support/Error.h"

#include <cstring>

#include <sys/resource.h>

namespace attune::fuzz {

/// Runs \p Job in a child process, so that it may trap, crash or hang. The
/// complaints end with its error, or the signal that killed it.
inline Transcript
isolate(llvm::function_ref<llvm::Error(llvm::raw_ostream &)> Job) {
  Transcript Run = runInChild([&](llvm::raw_ostream &Output) {
    constexpr rlim_t MostCpuSeconds = 60;
    const rlimit Time = {MostCpuSeconds, MostCpuSeconds + 1};
    setrlimit(RLIMIT_CPU, &Time);
    llvm::Error Problem = Job(Output);
    const int Status = Problem ? EXIT_FAILURE : EXIT_SUCCESS;
    logAllUnhandledErrors(std::move(Problem), llvm::errs());
    return Status;
  });
  if (Run.Signal)
    Run.Complaints += std::string(strsignal(Run.Signal)) + '\n';
  return Run;
}

} // namespace attune::fuzz

#endif
