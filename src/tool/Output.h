// Writes a module so that a failure leaves the destination as it was.

#ifndef ATTUNE_TOOL_OUTPUT_H
#define ATTUNE_TOOL_OUTPUT_H

#include "llvm/IR/Module.h"
#include "llvm/Support/Error.h"

#include <string>

namespace attune::tool {

/// Whether \p Path is "-" or another name for standard output.
bool isStandardOutput(const std::string &Path);

/// Finds the usual reasons why \p Path cannot be written, without touching it,
/// so that a long run does not end in one.
llvm::Error checkWritable(const std::string &Path);

/// Writes bitcode, unless \p AsText is set, \p Path ends in ".ll" or it is a
/// terminal.
llvm::Error writeModule(const llvm::Module &M, const std::string &Path,
                        bool AsText);

/// Flushes \p OS and returns the failure of any write to it.
llvm::Error finishWriting(llvm::raw_fd_ostream &OS, const std::string &Name);

} // namespace attune::tool

#endif
