#ifndef ATTUNE_TOOL_COMPILATION_H
#define ATTUNE_TOOL_COMPILATION_H

#include "BackEnd.h"

#include <sys/types.h>

namespace attune::tool {

/// Runs `compile` in a child process. That leaves the module as it is, lets the
/// caller go on meanwhile, and survives a back end that aborts or crashes.
class Compilation {
public:
  Compilation(llvm::Module &M, const llvm::TargetMachine &Model,
              bool EachKernel);
  Compilation(const Compilation &) = delete;
  Compilation &operator=(const Compilation &) = delete;
  ~Compilation();

  /// Call it once.
  llvm::Expected<MachineCode> wait();

private:
  pid_t Child = -1;
  /// The pipe from the child.
  int Answer = -1;
  std::error_code NotStarted;
};

} // namespace attune::tool

#endif
