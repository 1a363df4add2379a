#ifndef ATTUNE_UNIFORM_ANALYSIS_SEEDEDANALYSIS_H
#define ATTUNE_UNIFORM_ANALYSIS_SEEDEDANALYSIS_H

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLFunctionalExtras.h"

#include <optional>

namespace llvm {
class PHINode;
class Use;
class Value;
} // namespace llvm

namespace attune {

class Body;

/// What control flow leaves uniform. Whatever is not listed is divergent.
struct ControlFacts {
  llvm::DenseSet<const llvm::PHINode *> UniformPhis;
  /// The uniform ones among the uses for which `Body::mayBeAfterLoop` holds.
  llvm::DenseSet<const llvm::Use *> UniformAfterLoop;
  /// No divergent branch chooses between returns.
  bool ReturnsTogether = false;
};

/// Parameters, and calls of functions that have a body.
using SeedSet = llvm::DenseSet<const llvm::Value *>;

/// Runs LLVM's uniformity analysis on \p In, with only \p UniformSeeds uniform.
/// Fails if \p Afford rejects a run's estimated steps, or loops nest too deep.
std::optional<ControlFacts>
analyzeControl(Body &In, const SeedSet &UniformSeeds,
               llvm::function_ref<bool(uint64_t)> Afford);

} // namespace attune

#endif
