// Writes files so that a failure leaves their destinations as they were.

#ifndef ATTUNE_TOOL_OUTPUT_H
#define ATTUNE_TOOL_OUTPUT_H

#include "llvm/IR/Module.h"
#include "llvm/Support/Error.h"

#include <optional>
#include <string>

namespace attune::tool {

/// Call it before any file is opened, or that file would take the place of a
/// closed standard stream. A write to a closed standard output still fails.
void reserveStandardStreams();

/// Whether \p Path is "-" or another name for standard output.
bool isStandardOutput(const std::string &Path);

/// Whether writing to \p Path would replace, or mix with, the contents of
/// \p Other. If \p Other is "-", it stands for the descriptor \p Standard.
bool clashes(const std::string &Path, const std::string &Other, int Standard);

/// Finds the usual reasons why \p Path cannot be written, without touching it,
/// so that a long run does not end in one.
llvm::Error checkWritable(const std::string &Path);

/// A temporary file that replaces its destination only on `commit`. Standard
/// output, a device or a pipe is written directly.
class OutputFile {
public:
  explicit OutputFile(std::string Path) : Path(std::move(Path)) {}
  OutputFile(const OutputFile &) = delete;
  OutputFile &operator=(const OutputFile &) = delete;
  ~OutputFile();

  llvm::Error open();
  llvm::raw_fd_ostream &stream() { return Own ? *Own : llvm::outs(); }
  /// Returns the failure of any write so far.
  llvm::Error flush();
  llvm::Error commit();

private:
  std::string Path;
  std::string Destination;
  std::string Draft;
  std::optional<llvm::raw_fd_ostream> Own;
};

/// Writes bitcode, unless \p AsText is set or \p OS is a terminal.
void printModule(const llvm::Module &M, llvm::raw_fd_ostream &OS, bool AsText);

/// Flushes \p OS and returns the failure of any write to it.
llvm::Error finishWriting(llvm::raw_fd_ostream &OS, const std::string &Name);

} // namespace attune::tool

#endif
