#ifndef ATTUNE_DIFFERENTIAL_EXECUTOR_OUTSIDE_H
#define ATTUNE_DIFFERENTIAL_EXECUTOR_OUTSIDE_H

#include "llvm/Support/Error.h"

#include <memory>

namespace llvm {
class Module;
} // namespace llvm

namespace attune::fuzz {

/// Moves the definitions marked "outside" from \p Program to a new module.
/// What remains is what the optimizer gets to see.
std::unique_ptr<llvm::Module> splitOffOutside(llvm::Module &Program);

/// The same for the definitions marked "other-file". Null if there are none.
std::unique_ptr<llvm::Module> splitOffOtherFile(llvm::Module &Program);

/// Undoes either of those.
llvm::Error rejoin(llvm::Module &Inside, std::unique_ptr<llvm::Module> Outside);

/// Joins copies of the two parts, as a linker and the host would.
llvm::Expected<std::unique_ptr<llvm::Module>> link(const llvm::Module &Inside,
                                                   const llvm::Module &Outside);

} // namespace attune::fuzz

#endif
