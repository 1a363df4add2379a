#ifndef ATTUNE_TOOL_TARGET_H
#define ATTUNE_TOOL_TARGET_H

#include "llvm/Support/Error.h"
#include "llvm/Target/TargetMachine.h"

#include <memory>
#include <string>

namespace attune::tool {

/// Returns null if LLVM has no back end for \p Own, and an error if the back
/// end has no processor named \p CPU.
llvm::Expected<std::unique_ptr<llvm::TargetMachine>>
createTargetMachine(const llvm::Triple &Own, const std::string &CPU,
                    const std::string &Features);

bool hasBackEnd(const llvm::Triple &Triple);
/// The data layout for \p Triple, which must have a back end.
std::string layoutOf(const llvm::Triple &Triple);

/// Sets \p CPU and \p Features on the functions that have none, so that the
/// back end compiles for the processor that Attune optimized for.
void nameProcessor(llvm::Module &M, llvm::StringRef CPU,
                   llvm::StringRef Features);

} // namespace attune::tool

#endif
