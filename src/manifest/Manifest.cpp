#include "manifest/Manifest.h"

#include "manifest/BodyRewriter.h"
#include "manifest/FalsifiedAttributes.h"
#include "manifest/OutputConversion.h"
#include "manifest/OutputFunction.h"
#include "manifest/Regrouping.h"
#include "manifest/RewritePlan.h"
#include "manifest/RewriteRemarks.h"
#include "manifest/ScalarCalls.h"
#include "manifest/UniformPlan.h"

#include "llvm/IR/Function.h"

using namespace llvm;

namespace attune {

/// The order matters. Every copy is taken before any body changes, and every
/// new signature exists before any call to it is rewritten.
void applyPlan(const RewritePlan &Plan, const GpuTarget *Target,
               Report &Outcome) {
  const VersionGraph &Versions = Plan.versions();
  if (!reportRewrites(Plan, Outcome))
    return;

  std::vector<OutputFunction> Outputs(Versions.size());
  SmallVector<Function *> Obsolete;
  for (const Version &Original : Versions.originals()) {
    // The first live version takes the body itself.
    bool BodyIsTaken = false;
    for (const Version *V : Versions.liveVersionsOf(Original))
      Outputs[V->number()].takeBody(*V, std::exchange(BodyIsTaken, true));
    if (!BodyIsTaken)
      Obsolete.push_back(Original.facts().Body);
  }

  for (const Version &V : Versions.live())
    if (Function *Husk = Outputs[V.number()].declare(V, Plan.of(V)))
      Obsolete.push_back(Husk);

  FalsifiedAttributes Falsified(Target);
  for (const Version &Original : Versions.originals())
    for (const Version *V : reverse(Versions.versionsOf(Original)))
      if (V->isLive())
        rewriteBody(*V, Plan, Outputs, Target, Falsified);

  for (Function *F : Obsolete)
    F->dropAllReferences();
  for (Function *F : Obsolete) {
    assert(F->use_empty() && "a call was not moved to a live version");
    F->eraseFromParent();
  }
  Falsified.drop();
  convertOutputs(Plan, Outputs);
}

void applyPlan(const UniformPlan &Plan, Report &Outcome) {
  reportRewrites(Plan, Outcome);
  // First, while every call and use is still there: the clean-up deletes some.
  ScalarCalls Calls;
  for (const auto &[F, Scalars] : Plan.Scalars) {
    if (Scalars.InReg)
      Calls.passInRegisters(const_cast<Function &>(*F), Scalars.Numbers);
    else
      Calls.copyOnEntry(const_cast<Function &>(*F), Scalars.Numbers,
                        Scalars.UsesOfCopies);
  }
  Calls.updateAttributes();
  applyRegroupings(Plan, Calls);
}

} // namespace attune
