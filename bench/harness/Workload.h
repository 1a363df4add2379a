// A module to measure on: generated, or read from a file.

#ifndef ATTUNE_BENCH_WORKLOAD_H
#define ATTUNE_BENCH_WORKLOAD_H

#include "Generators.h"

#include "llvm/Support/Error.h"

#include <memory>

namespace llvm {
class LLVMContext;
class Module;
class TargetMachine;
} // namespace llvm

namespace attune::bench {

struct Workload {
  /// That of the generator, or the file's as the user gave it.
  std::string Name;
  /// Null for a file.
  const Generator *From = nullptr;
  uint64_t Size = 0;
  GPU Target = GPU::AMDGPU;
  std::string Path;
  /// For functions that name none. If empty, that of the corpus.
  std::string CPU;

  llvm::Expected<std::unique_ptr<llvm::Module>>
  load(llvm::LLVMContext &Context) const;
  llvm::Expected<std::unique_ptr<llvm::TargetMachine>>
  machineFor(const llvm::Module &M) const;
};

} // namespace attune::bench

#endif
