#ifndef ATTUNE_TOOL_INPUT_H
#define ATTUNE_TOOL_INPUT_H

#include "llvm/IR/Module.h"
#include "llvm/Support/Error.h"

#include <memory>
#include <string>

namespace attune::tool {

/// Reads and verifies the text or bitcode in \p Path; "-" is standard input.
/// \p TripleOverride, unless empty, replaces the module's triple. A module
/// without a data layout gets that of its target.
llvm::Expected<std::unique_ptr<llvm::Module>>
readModule(const std::string &Path, const llvm::Triple &TripleOverride,
           llvm::LLVMContext &Context);

} // namespace attune::tool

#endif
