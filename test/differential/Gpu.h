#ifndef ATTUNE_DIFFERENTIAL_GPU_H
#define ATTUNE_DIFFERENTIAL_GPU_H

#include "llvm/ADT/StringRef.h"

#include <cstdint>

// The oracle states these facts itself. Taking them from the library would let
// one mistake hide on both sides of the comparison.
namespace attune::fuzz {

enum class Gpu : uint8_t { AMDGPU, NVPTX, SPIRV };

/// A function's "target-cpu" picks one of these; the default is the first,
/// which gets no `inreg`. The last two have waves of 32 lanes, and the last has
/// scalar floating point.
constexpr llvm::StringLiteral AMDGPUChips[] = {"gfx90a", "gfx942", "gfx1100",
                                               "gfx1200"};

/// There a generic pointer can reach the stack of another lane.
constexpr llvm::StringLiteral ChipWithSharedStacks = "gfx1250";

/// Numbered as in the IR of AMDGPU and NVPTX.
enum class Space : uint8_t {
  Generic = 0,
  Global = 1,
  Shared = 3,
  Constant = 4,
  Private = 5,
  /// Where NVPTX keeps a kernel's `byval` parameters.
  Parameter = 101,
};

constexpr unsigned numberOf(Space S) { return static_cast<unsigned>(S); }

constexpr unsigned numberOn(Gpu Target, Space S) {
  if (Target != Gpu::SPIRV)
    return numberOf(S);
  return S == Space::Generic    ? 4
         : S == Space::Constant ? 2
         : S == Space::Private  ? 0
                                : numberOf(S);
}

/// OpenCL's `get_local_id`, which gives a program for SPIR-V the id of its
/// lane.
constexpr llvm::StringLiteral LocalIdFunction = "_Z12get_local_idj";

// A program is one module. These names tell its parts apart.

/// Marks a function or variable that is hidden from the optimizer: host memory,
/// or code of another translation unit.
constexpr llvm::StringLiteral OutsideAttribute = "outside";
/// Marks the functions of a second file, which is optimized apart and then
/// linked.
constexpr llvm::StringLiteral OtherFileAttribute = "other-file";
/// On an outside definition, names the weak function that it interposes or the
/// variable whose initializer it overwrites.
constexpr llvm::StringLiteral ReplacesAttribute = "replaces";
/// On an outside array of structs, names the kernel to launch once with the
/// arguments in each struct.
constexpr llvm::StringLiteral LaunchesAttribute = "launches";
/// On the same array, the number of lanes. The default is one.
constexpr llvm::StringLiteral LanesAttribute = "lanes";
/// On the same array, the id of the first lane. The default is zero.
constexpr llvm::StringLiteral FirstLaneAttribute = "first-lane";
/// On the same array: global memory stays as the launch before left it.
constexpr llvm::StringLiteral KeepsMemoryAttribute = "keeps-memory";

} // namespace attune::fuzz

#endif
