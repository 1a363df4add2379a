// What can be told of machine code without running it.

#ifndef ATTUNE_DIFFERENTIAL_CAMPAIGN_MACHINECODE_H
#define ATTUNE_DIFFERENTIAL_CAMPAIGN_MACHINECODE_H

#include "llvm/Support/Error.h"

namespace llvm {
class Module;
} // namespace llvm

namespace attune::fuzz {

/// Fails if AMDGPU \p Assembly reads the condition code that the computation of
/// an address left. The machine verifier often accepts that.
llvm::Error checkConditionCodes(llvm::StringRef Assembly);

/// Stands in for ptxas, which need not be installed. Fails if constants make a
/// private recursive function of \p M unreachable, on which ptxas crashes.
llvm::Error checkRecursionStaysReachable(const llvm::Module &M);

/// Fails if \p M has a cast that SPIR-V forbids, a pin that a translation would
/// lose, or a `memcpy` on which Khronos' translator aborts.
llvm::Error checkExpressibleInSPIRV(const llvm::Module &M);

/// Fails unless `spirv-val` accepts \p Binary.
llvm::Error validateSPIRV(llvm::StringRef Binary);

} // namespace attune::fuzz

#endif
