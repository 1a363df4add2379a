#ifndef ATTUNE_DIFFERENTIAL_EXECUTOR_LOWERING_H
#define ATTUNE_DIFFERENTIAL_EXECUTOR_LOWERING_H

#include "executor/HostModule.h"

namespace attune::fuzz {

/// Gives the host version of \p F its body. Operations on vectors of pointers
/// and masked accesses must have been split into scalar ones.
void lowerBody(llvm::Function &F, HostModule &Host);

/// The type of what addLauncher() defines. Both operands give the struct of
/// arguments: in the host's memory, and as a generic address.
using Launcher = void(const uint8_t *, Word);

/// Defines the function \p Name, which runs one lane of \p Kernel.
void addLauncher(llvm::StringRef Name, const llvm::Function &Kernel,
                 llvm::StructType &Arguments, HostModule &Host);

} // namespace attune::fuzz

#endif
