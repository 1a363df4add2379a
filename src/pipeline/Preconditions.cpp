#include "pipeline/Preconditions.h"

#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace attune {

static bool namesTarget(const Module &M) {
  return M.getTargetTriple().getArch() != Triple::UnknownArch;
}

static Error requireLayout(const Module &M) {
  if (M.getDataLayoutStr().empty())
    return createStringError("the module has no data layout");
  return Error::success();
}

Error checkLayout(const Module &M) {
  return namesTarget(M) ? requireLayout(M) : Error::success();
}

Error checkTarget(const Module &M, const TargetMachine &Machine) {
  const Triple &Own = M.getTargetTriple();
  const Triple &Given = Machine.getTargetTriple();
  if (namesTarget(M) && Own.getArch() != Given.getArch() &&
      !Own.isCompatibleWith(Given))
    return createStringError("the module is for '" + Own.str() +
                             "', and the target machine for '" + Given.str() +
                             "'");
  return requireLayout(M);
}

} // namespace attune
