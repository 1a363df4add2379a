#ifndef ATTUNE_TOOL_ASSEMBLY_H
#define ATTUNE_TOOL_ASSEMBLY_H

#include "llvm/ADT/StringMap.h"

#include <array>
#include <cstdint>

namespace attune::tool {

enum Memory : uint8_t { Generic, Global, Shared, Constant, Private };

/// Static counts of some machine code.
struct Figures {
  /// By `Memory`.
  std::array<uint64_t, Private + 1> Accesses = {};
  uint64_t Instructions = 0;
  /// For each lane. Of several functions, those on the deepest chain of calls.
  uint64_t StackBytes = 0;
};

/// The figures of each function by itself, in verbose PTX or AMDGPU assembly.
/// Generic accesses and instructions are as bench/assembly.py counts them.
llvm::StringMap<Figures> readAssembly(llvm::StringRef Text, bool IsPTX);

} // namespace attune::tool

#endif
