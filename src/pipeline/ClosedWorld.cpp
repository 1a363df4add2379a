#include "pipeline/ClosedWorld.h"

#include "callgraph/FunctionFacts.h"

#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/IPO/GlobalDCE.h"
#include "llvm/Transforms/IPO/Internalize.h"

using namespace llvm;

namespace attune {

bool closeWorld(Module &M) {
  if (!M.getTargetTriple().isGPU() && !M.getTargetTriple().isSPIR())
    return false;
  SmallVector<GlobalValue *> Listed;
  collectUsedGlobalVariables(M, Listed, /*CompilerUsed=*/true);
  SmallPtrSet<const GlobalValue *, 8> CompilerUsed(from_range, Listed);
  TargetLibraryInfoImpl Names(M.getTargetTriple());
  TargetLibraryInfo Library(Names);

  // The host names variables and kernels, a link may replace a weak function,
  // and later passes may call a runtime function, such as a sanitizer's: those
  // have reserved names. LLVM minds `llvm.used`.
  bool Changed = internalizeModule(M, [&](const GlobalValue &Symbol) {
    const auto *F = dyn_cast<Function>(&Symbol);
    return !F || isEntryPoint(*F) || F->isInterposable() ||
           isKnownByName(*F, Library) || F->getName().starts_with("__") ||
           CompilerUsed.contains(F);
  });
  ModuleAnalysisManager None;
  return !GlobalDCEPass().run(M, None).areAllPreserved() || Changed;
}

} // namespace attune
