#ifndef ATTUNE_TOOL_BACKEND_H
#define ATTUNE_TOOL_BACKEND_H

#include "Assembly.h"

#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"

#include <string>
#include <vector>

namespace attune::tool {

/// What the back end makes of the code that a module's kernels reach.
struct MachineCode {
  /// Empty if the module names none.
  std::string Processor;
  Figures Total;
  /// If asked for: each kernel's symbol, and its figures with its callees'.
  std::vector<std::pair<std::string, Figures>> Kernels;
};

/// Compiles \p M as llc does, which ruins it. LLVM may end the process if it
/// cannot.
llvm::Expected<MachineCode>
compile(llvm::Module &M, const llvm::TargetMachine &Model, bool EachKernel);

} // namespace attune::tool

#endif
