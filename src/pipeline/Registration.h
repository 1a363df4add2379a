#ifndef ATTUNE_PIPELINE_REGISTRATION_H
#define ATTUNE_PIPELINE_REGISTRATION_H

#include "attune/Attune.h"

namespace attune {

/// What the host program decides, since the library itself never prints.
struct Host {
  /// Asked when a default pipeline is built, which may be after flags are read.
  std::function<Options()> DefaultOptions;
  /// Where `print<attune>` writes. Without it, there is no such pass.
  llvm::raw_ostream *States = nullptr;
  /// Told why `attune<...>` does not parse, before the builder fails.
  std::function<void(llvm::Error)> OnBadParameters = llvm::consumeError;
};

void registerFor(const Host &Program, llvm::PassBuilder &Builder);

} // namespace attune

#endif
