#ifndef ATTUNE_DIFFERENTIAL_EXECUTOR_PROGRAMSTATE_H
#define ATTUNE_DIFFERENTIAL_EXECUTOR_PROGRAMSTATE_H

#include "executor/Executor.h"
#include "executor/HostModule.h"

namespace attune::fuzz {

/// The variables of a program, before and after a launch.
class ProgramState {
public:
  ProgramState(const llvm::Module &M, HostModule &Host);

  /// Gives each its initializer, or else \p Fill in every byte.
  void reset(uint8_t Fill);
  /// Adds a line for each variable that the host can read.
  void observe(llvm::StringRef Heading, Observations &Seen) const;

private:
  void describe(llvm::Type *T, const uint8_t *Bytes, std::string &Line) const;
  std::string nameOf(Word Address) const;

  const HostModule &Host;
  const llvm::DataLayout &Layout;
  Memory &Mem;
  std::vector<Object *> Uninitialized;
  std::vector<std::pair<Object *, std::vector<uint8_t>>> Initialized;
  std::map<std::string, std::pair<const Object *, llvm::Type *>> Visible;
};

} // namespace attune::fuzz

#endif
