#ifndef ATTUNE_DIFFERENTIAL_EXECUTOR_EXECUTOR_H
#define ATTUNE_DIFFERENTIAL_EXECUTOR_EXECUTOR_H

#include "executor/UniformityClaims.h"

#include "llvm/Support/Error.h"

#include <string>
#include <vector>

namespace llvm {
class Module;
} // namespace llvm

namespace attune::fuzz {

/// A line for each variable that the host can see, after each launch. Pointers
/// are given by name, so that the lines do not depend on where objects lie.
using Observations = std::vector<std::string>;

/// Runs every launch of a program on the host, each from fresh memory.
/// Undefined behaviour is reported on stderr and ends the process.
llvm::Expected<Observations>
execute(const llvm::Module &Inside, const llvm::Module &Outside,
        CheckedClaims Checked = CheckedClaims::None);

} // namespace attune::fuzz

#endif
