// The tables of --summary that compare a module before and after.

#ifndef ATTUNE_TOOL_COMPARISON_H
#define ATTUNE_TOOL_COMPARISON_H

#include "Compilation.h"
#include "Summary.h"

#include <optional>

namespace attune::tool {

enum class Detail : uint8_t { IR, MachineCode, EachKernel };

/// One side of the comparison. The module may change once this is constructed.
class Column {
public:
  /// Without a GPU's \p Machine, it counts only in the IR.
  Column(std::string Title, llvm::Module &M, const llvm::TargetMachine *Machine,
         Detail Wanted);

  /// Falls back on the IR, with a warning, if the back end fails on a side.
  friend std::string compare(Column &Before, Column &After,
                             const llvm::Triple &Triple);

private:
  std::optional<MachineCode> machineCode();

  AccessCounts InIR;
  std::optional<Compilation> BackEnd;
};

} // namespace attune::tool

#endif
