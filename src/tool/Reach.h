#ifndef ATTUNE_TOOL_REACH_H
#define ATTUNE_TOOL_REACH_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/Module.h"

#include <vector>

namespace attune::tool {

/// The kernels of \p M or, if it has none, the functions that others may call.
std::vector<const llvm::Function *> entryPointsOf(const llvm::Module &M);

/// Which functions may run which. Null stands for an indirect call, and "calls"
/// each function whose address is taken.
class Reach {
public:
  explicit Reach(const llvm::Module &M);

  llvm::ArrayRef<const llvm::Function *>
  calleesOf(const llvm::Function *F) const {
    return Callees.at(F);
  }
  /// All that \p Roots may run. Callees come first, except in a recursion.
  std::vector<const llvm::Function *>
  from(llvm::ArrayRef<const llvm::Function *> Roots) const;

private:
  llvm::DenseMap<const llvm::Function *, std::vector<const llvm::Function *>>
      Callees;
};

} // namespace attune::tool

#endif
