#include "pipeline/Preconditions.h"

#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace attune {

Error checkLayout(const Module &M) {
  const Triple &Target = M.getTargetTriple();
  if (M.getDataLayoutStr().empty() && Target.getArch() != Triple::UnknownArch)
    return createStringError("the module is for '" + Target.str() +
                             "' but has no data layout");
  return Error::success();
}

Error checkTarget(const Module &M, const TargetMachine &Machine) {
  const Triple &Own = M.getTargetTriple();
  const Triple &Given = Machine.getTargetTriple();
  if (Own.getArch() == Given.getArch())
    return checkLayout(M);
  return createStringError(
      "the target machine is for '" + Given.str() + "', but the module " +
      (Own.empty() ? "has no target triple" : "is for '" + Own.str() + "'"));
}

} // namespace attune
