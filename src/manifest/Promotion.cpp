#include "manifest/Promotion.h"

#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/Transforms/Scalar/SROA.h"

using namespace llvm;

void attune::promoteVariables(ArrayRef<Function *> Functions) {
  // The pipeline's own results describe the functions as they were.
  FunctionAnalysisManager Analyses;
  Analyses.registerPass([] { return PassInstrumentationAnalysis(); });
  Analyses.registerPass([] { return TargetIRAnalysis(); });
  Analyses.registerPass([] { return AssumptionAnalysis(); });
  Analyses.registerPass([] { return DominatorTreeAnalysis(); });
  for (Function *F : Functions) {
    SROAPass(SROAOptions::PreserveCFG).run(*F, Analyses);
    Analyses.clear();
  }
}
