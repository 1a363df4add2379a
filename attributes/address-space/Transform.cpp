#include "address-space/Reports.h"
#include "address-space/clone/ClonePlanner.h"
#include "address-space/narrow/AAAddressSpace.h"
#include "ir/Remarks.h"
#include "pipeline/Stage.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

namespace {

class AddressSpaces final : public Transform {
public:
  explicit AddressSpaces(Stage &In)
      : In(In), Context(std::in_place, In.module(), In.versions(), *In.gpu(),
                        In.options()) {}

  void prepare(VersionEditor &Editor) override { cloneInexactCallees(Editor); }
  void seed(Attributor &A) override {
    Context->Summaries.forgetSummaries();
    Context->solve(A);
  }
  void split(const Attributor &A, VersionEditor &Editor) override {
    if (!splitByLiterals(A, Editor))
      Planner.split(A, Editor);
  }
  void prune(const Attributor &A, VersionEditor &Editor) override {
    mergeUselessClones(A, Editor);
  }
  void decide(Attributor &A) override {
    Context->Uses.forgetUses();
    A.provide(Edits.emplace(In.versions()));
    for (const Version &V : In.versions().live())
      A.seed<AAAddressSpace>(Position::function(V));
    if (Context->Target.mayCastToPrivate())
      return;
    // AAPointerSpaces has ruled out all other casts. It cannot foresee that a
    // retyping is withdrawn, as it may be after the budget has run out.
    A.solve();
    Context->KeepsPrivateGeneric =
        any_of(In.versions().live(), [&](const Version &V) {
          return AAAddressSpace::of(A, V).leavesGeneric(A, Space::Private);
        });
  }
  void explain(const Attributor &A) override { explainGenericAccesses(A); }
  void rewrite(Rewriter &Output) override {
    Context.reset();
    applySpaceEdits(*Edits, *In.gpu(), Output);
  }
  void print(Attributor &A, raw_ostream &OS) override { printSpaces(A, OS); }

private:
  Stage &In;
  std::optional<SpaceContext> Context;
  ClonePlanner Planner;
  std::optional<SpacePlan> Edits;
};

} // namespace

static std::unique_ptr<Transform> create(Stage &In) {
  if (In.gpu() && In.gpu()->hasGenericSpace())
    return makeTransform<AddressSpaces>(In);
  const Triple &Target = In.module().getTargetTriple();
  noteMissed("NoGenericSpace", In.module(),
             "address spaces are inferred for AMDGPU, NVPTX and SPIR-V compute "
             "code only, and this module " +
                 (Target.empty() ? "has no target triple"
                                 : "is for '" + Target.str() + "'"));
  return nullptr;
}

const TransformInfo AddressSpaceTransform = {
    "address-space",
    Phase::Early,
    create,
    {&NarrowedAccesses, &AnnotatedAccesses, &NarrowedComparisons,
     &RetypedParameters, &RetypedResults}};

} // namespace attune
