// Modules of any size, each in a shape that is hard for a fixpoint solver.

#ifndef ATTUNE_BENCH_GENERATORS_H
#define ATTUNE_BENCH_GENERATORS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <cstdint>
#include <string>

namespace attune::bench {

enum class GPU : uint8_t { AMDGPU, NVPTX };

class ModuleText;

struct Generator {
  llvm::StringRef Name;
  /// Of a module of size N.
  llvm::StringRef Description;
  void (*Write)(ModuleText &Out, uint64_t Size);

  /// The module as LLVM IR. \p Size is at least `SmallestSize`.
  std::string generate(GPU Target, uint64_t Size) const;
};

inline constexpr uint64_t SmallestSize = 10;

llvm::ArrayRef<Generator> generators();

} // namespace attune::bench

#endif
