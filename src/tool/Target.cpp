#include "Target.h"

#include "../ir/Releases.h"
#include "Messages.h"

#include "llvm/IR/Module.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"

using namespace llvm;

namespace attune::tool {

/// The back end of SPIR-V stands in for SPIR, which has none.
static Triple machineTripleOf(Triple Own) {
  if (Own.getArch() == Triple::spir64)
    Own.setArch(Triple::spirv64);
  return Own;
}

static const Target *findBackEnd(const Triple &Triple) {
  InitializeAllTargetInfos();
  InitializeAllTargets();
  InitializeAllTargetMCs();
  std::string Why;
  return TargetRegistry::lookupTarget(machineTripleOf(Triple), Why);
}

bool hasBackEnd(const Triple &Triple) { return findBackEnd(Triple) != nullptr; }

std::string layoutOf(const Triple &Triple) {
  return defaultLayoutOf(machineTripleOf(Triple));
}

Expected<std::unique_ptr<TargetMachine>>
createTargetMachine(const Triple &Own, const std::string &CPU,
                    const std::string &Features) {
  const Triple Triple = machineTripleOf(Own);
  const Target *BackEnd = findBackEnd(Triple);
  if (!BackEnd)
    return nullptr;

  // LLVM would only warn, and then optimize for another processor.
  std::unique_ptr<MCSubtargetInfo> Processors(
      BackEnd->createMCSubtargetInfo(asTripleOperand(Triple), "", ""));
  if (!CPU.empty() && !(Processors && Processors->isCPUStringValid(CPU)))
    return failure("{0} has no processor '{1}'; `llc -mtriple={0} -mcpu=help` "
                   "lists those that it has",
                   Triple.str(), CPU);

  return std::unique_ptr<TargetMachine>(BackEnd->createTargetMachine(
      Triple, CPU, Features, TargetOptions(), std::nullopt));
}

void nameProcessor(Module &M, StringRef CPU, StringRef Features) {
  for (Function &F : M)
    for (auto [Name, Given] :
         {std::pair("target-cpu", CPU), {"target-features", Features}})
      if (!Given.empty() && !F.isIntrinsic() && !F.hasFnAttribute(Name))
        F.addFnAttr(Name, Given);
}

} // namespace attune::tool
