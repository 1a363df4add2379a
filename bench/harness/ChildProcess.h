// attune-fuzz compiles this too, so it may depend on nothing but LLVM.

#ifndef ATTUNE_BENCH_CHILDPROCESS_H
#define ATTUNE_BENCH_CHILDPROCESS_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/raw_ostream.h"

#include <string>

namespace attune {

struct Transcript {
  /// What the job wrote to its stream, even if it then crashed.
  std::string Output;
  /// Its standard error.
  std::string Complaints;
  /// Its exit status, or the signal that killed it. The other is zero.
  int ExitStatus = 0;
  int Signal = 0;

  bool succeeded() const { return ExitStatus == 0 && Signal == 0; }
};

/// Runs \p Job in a fork of this process, which exits with what \p Job returns.
Transcript runInChild(llvm::function_ref<int(llvm::raw_ostream &)> Job);

} // namespace attune

#endif
