#include "out-argument/OutputClonePlanner.h"
#include "out-argument/OutputContext.h"
#include "out-argument/Reports.h"
#include "pipeline/Stage.h"
#include "target/Space.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

static bool passesGenericPointers(const ConversionPlan &Edits,
                                  const SpaceNumbering &Spaces) {
  for (const Version &V : Edits.Versions.live())
    for (const ConvertedParameter &Param : Edits.of(V).Converted)
      for (const OutputField &Field : Param.Fields)
        if (Spaces.isGenericPointer(Field.Ty))
          return true;
  return false;
}

namespace {

class OutArguments final : public Transform {
public:
  explicit OutArguments(Stage &In) : In(In), Context(std::in_place, In) {}

  void seed(Attributor &A) override { Context->seedUsage(A); }
  void split(const Attributor & /*A*/, VersionEditor &Editor) override {
    In.trial([&](Attributor &Trial) {
      Context->solveConversions(Trial, Question::WithClones);
      Planner.split(Trial, Editor);
    });
  }
  void prune(const Attributor & /*A*/, VersionEditor &Editor) override {
    if (!Planner.hasCloned())
      return;
    In.trial([&](Attributor &Trial) {
      Context->solveConversions(Trial, Question::Trial);
      Planner.prune(Trial, Editor);
    });
  }
  void decide(Attributor &A) override {
    A.provide(Edits.emplace(In.versions()));
    Context->solveConversions(A, Question::Final);
  }
  void explain(const Attributor &A) override { explainKeptParameters(A); }
  void rewrite(Rewriter &Output) override {
    Context.reset();
    // Pointers promoted to SSA values here may now be narrowed.
    if (passesGenericPointers(*Edits,
                              numberingOf(In.module().getTargetTriple())))
      Output.repeat(AddressSpaceTransform.Name);
    convertOutputs(*Edits, Output);
  }
  void print(Attributor &A, raw_ostream &OS) override {
    printConversions(A, OS);
  }

private:
  Stage &In;
  std::optional<OutputContext> Context;
  OutputClonePlanner Planner;
  std::optional<ConversionPlan> Edits;
};

} // namespace

// Cloning loses no inferred address space, so `split` need not re-solve those.
const TransformInfo OutArgumentTransform = {"out-args",
                                            Phase::Early,
                                            makeTransform<OutArguments>,
                                            {&ConvertedParameters},
                                            /*SolvesAlone=*/true};

} // namespace attune
