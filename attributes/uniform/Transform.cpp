#include "ir/Remarks.h"
#include "pipeline/Stage.h"
#include "uniform/Reports.h"
#include "uniform/analysis/AAUniform.h"
#include "uniform/grouping/AAUniformGrouping.h"
#include "uniform/grouping/Emitter.h"
#include "uniform/grouping/GroupingPlan.h"
#include "uniform/scalar-parameters/AAScalarParameters.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

static bool movesParameters(const Stage &In) {
  return In.options().InReg && In.gpu()->hasScalarParameters();
}

/// A scalar parameter makes functions convergent, and a caller that uses
/// convergence tokens may not call a convergent function without one.
static bool usesConvergenceTokens(const Module &M) {
  return any_of(M, [](const Function &F) {
    return F.isIntrinsic() && !F.use_empty() &&
           F.getName().starts_with("llvm.experimental.convergence.");
  });
}

namespace {

/// Scalar parameters and grouping, which share one analysis.
class UniformValues final : public Transform {
public:
  explicit UniformValues(Stage &In)
      : In(In), Context(In), Steps(In, Groupings),
        HasTokens(movesParameters(In) && usesConvergenceTokens(In.module())) {}

  void seed(Attributor &A) override {
    A.provide(Context);
    A.provide(Scalars);
    A.provide(Steps);
    Context.screenFromKernelsDown();
    if (movesParameters(In) && !HasTokens)
      for (const Version &V : In.versions().originals())
        if (AAScalarParameters::appliesTo(V))
          A.seed<AAScalarParameters>(Position::function(V));
    if (In.options().UniformGrouping)
      for (const Version &V : In.versions().originals())
        if (!V.isFrozen())
          AAUniformGrouping::seed(A, Context.bodyOf(V));
  }
  void explain(const Attributor &A) override {
    if (HasTokens)
      noteMissed("ConvergenceTokens", In.module(),
                 "no parameter is passed in scalar registers, since the module "
                 "uses convergence tokens");
    explainVectorParameters(A);
  }
  void rewrite(Rewriter &Output) override {
    // Scalar parameters first: regrouping deletes dead calls and uses.
    ScalarCalls Calls(Scalars, Output);
    applyRegroupings(Groupings, Calls, Output);
  }
  void print(Attributor &A, raw_ostream &OS) override {
    for (const Version &V : In.versions().originals()) {
      for (const Argument &Param : V.function().args())
        A.seed<AAUniform>(Position::value(&V, Param));
      if (V.isExact() && !V.function().getReturnType()->isVoidTy())
        A.seed<AAUniform>(Position::result(V));
    }
    A.solve();
    printUniformity(A, OS);
  }

private:
  Stage &In;
  UniformContext Context;
  ScalarPlan Scalars;
  GroupingPlan Groupings;
  Emitter Steps;
  bool HasTokens;
};

} // namespace

static std::unique_ptr<Transform> create(Stage &In) {
  bool Applies =
      hasNativeGpu(In) && (In.options().UniformGrouping || movesParameters(In));
  return Applies ? makeTransform<UniformValues>(In) : nullptr;
}

const TransformInfo UniformTransform = {
    "uniform", Phase::Late, create, {&RegroupedChains, &ScalarParameters}};

} // namespace attune
