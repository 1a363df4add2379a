#include "Assembly.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

#include <optional>

using namespace llvm;

namespace attune::tool {

static std::optional<Memory> memoryOfPTX(StringRef Opcode) {
  if (!is_contained({"ld", "ldu", "st", "atom", "red"},
                    Opcode.split('.').first) ||
      Opcode.contains(".param"))
    return std::nullopt;
  for (auto [Suffix, Space] : {std::pair(".global", Global),
                               {".shared", Shared},
                               {".const", Constant},
                               {".local", Private}})
    if (Opcode.contains(Suffix))
      return Space;
  return Generic;
}

static std::optional<Memory> memoryOfAMDGPU(StringRef Opcode) {
  return StringSwitch<std::optional<Memory>>(Opcode)
      .StartsWith("flat_", Generic)
      .StartsWith("global_", Global)
      .StartsWith("ds_", Shared)
      .StartsWith("s_load_", Constant)
      .StartsWith("scratch_", Private)
      .StartsWith("buffer_load", Private)
      .StartsWith("buffer_store", Private)
      .Default(std::nullopt);
}

/// Empty for a label, a directive or a comment.
static StringRef opcodeOf(StringRef Line) {
  if (Line.empty() || !isSpace(Line.front()))
    return "";
  Line = Line.ltrim();
  // A predicate, as in "@%p1 bra".
  if (Line.starts_with("@"))
    Line = Line.drop_until(isSpace).ltrim();
  if (Line.empty() || !isLower(Line.front()))
    return "";
  return Line.take_until([](char C) { return isSpace(C) || C == ';'; });
}

/// Reads ".local .align 4 .b8 __local_depot0[16];" and
/// ".set f.private_seg_size, 16+max(g.private_seg_size)".
static void readFrameSize(StringRef Line, uint64_t &Bytes) {
  Line = Line.ltrim();
  if (Line.starts_with(".local") && Line.contains("__local_depot"))
    Line.split('[').second.consumeInteger(10, Bytes);
  else if (Line.starts_with(".set"))
    Line.split(".private_seg_size, ").second.consumeInteger(10, Bytes);
}

StringMap<Figures> readAssembly(StringRef Text, bool IsPTX) {
  StringMap<Figures> ByName;
  Figures *Current = nullptr;
  // On AMDGPU the frame's size follows the end, and padding may follow that.
  bool InBody = false;
  for (StringRef Line : split(Text, '\n')) {
    if (StringRef Name = Line.split("-- Begin function ").second;
        !Name.empty()) {
      Current = &ByName[Name];
      InBody = true;
    }
    InBody &= !Line.contains("-- End function");
    if (!Current)
      continue;
    readFrameSize(Line, Current->StackBytes);
    StringRef Opcode = InBody ? opcodeOf(Line) : "";
    // Waits and padding do no work.
    if (Opcode.empty() || Opcode.starts_with("s_waitcnt") || Opcode == "s_nop")
      continue;
    ++Current->Instructions;
    if (std::optional<Memory> Space =
            IsPTX ? memoryOfPTX(Opcode) : memoryOfAMDGPU(Opcode))
      ++Current->Accesses[*Space];
  }
  return ByName;
}

} // namespace attune::tool
