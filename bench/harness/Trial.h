// One run of one pass on one module. It is meant for a child process.

#ifndef ATTUNE_BENCH_TRIAL_H
#define ATTUNE_BENCH_TRIAL_H

#include "Workload.h"
#include "attune/Options.h"

#include "llvm/Support/JSON.h"

namespace attune::bench {

// The passes that are not a pipeline's text.
inline constexpr llvm::StringLiteral AllStages = "attune";
inline constexpr llvm::StringLiteral MemoryStageAlone = "attune-memory";
inline constexpr llvm::StringLiteral WithinO3 = "attune-in-O3";

inline bool isAttune(llvm::StringRef Pass) {
  return Pass == AllStages || Pass == MemoryStageAlone || Pass == WithinO3;
}

struct Rules {
  Options Attune;
  std::vector<std::string> Plugins;
  double Seconds = 0;
  uint64_t HeapBytes = 0;
  /// For Attune alone. LLVM's passes keep the usual stack.
  uint64_t StackBytes = 0;
};

/// Loads the module, and runs and measures \p Pass. docs/performance.md lists
/// the figures.
llvm::Expected<llvm::json::Object>
runTrial(const Workload &On, llvm::StringRef Pass, const Rules &Under);

/// Checks that a file can be measured on, and returns its triple. Unless
/// \p AfterO3 is empty, it writes there what stock -O3 makes of it.
llvm::Expected<std::string> prepare(const Workload &File,
                                    const std::string &AfterO3);

} // namespace attune::bench

#endif
