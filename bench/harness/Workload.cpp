#include "Workload.h"

#include "tool/Input.h"
#include "tool/Messages.h"
#include "tool/Target.h"

#include "llvm/AsmParser/Parser.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

namespace attune::bench {

Expected<std::unique_ptr<Module>> Workload::load(LLVMContext &Context) const {
  if (!From)
    return tool::readModule(Path, Triple(), Context);
  SMDiagnostic Problem;
  std::unique_ptr<Module> M =
      parseAssemblyString(From->generate(Target, Size), Problem, Context);
  if (!M)
    return tool::failure("the generator wrote bad IR: {}",
                         Problem.getMessage().str());
  if (tool::hasBackEnd(M->getTargetTriple()))
    M->setDataLayout(tool::layoutOf(M->getTargetTriple()));
  return M;
}

Expected<std::unique_ptr<TargetMachine>>
Workload::machineFor(const Module &M) const {
  const Triple &For = M.getTargetTriple();
  if (!tool::hasBackEnd(For))
    return tool::failure("{}: LLVM has no target for the triple '{}'", Name,
                         For.str());
  if (CPU.empty() && For.isAMDGCN())
    return tool::createTargetMachine(For, "gfx90a", "");
  if (CPU.empty() && For.isNVPTX())
    return tool::createTargetMachine(For, "sm_90", "+ptx80");
  return tool::createTargetMachine(For, CPU, "");
}

} // namespace attune::bench
