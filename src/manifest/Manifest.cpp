#include "manifest/Manifest.h"

#include "callgraph/FunctionFacts.h"

#include "llvm/IR/Instructions.h"
#include "llvm/Support/DebugCounter.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace attune {

DEBUG_COUNTER(RewriteCounter, "attune-rewrite",
              "Controls which rewrites Attune makes");

bool mayRewrite() { return DebugCounter::shouldExecute(RewriteCounter); }

Manifest::Manifest(const CallGraph &Versions) : Bodies(Versions.size()) {
  for (const Version &V : Versions.live())
    Bodies[V.number()].Owner = V.facts().Body;
  if (any_of(Versions.live(), [](const Version &V) { return !V.isOriginal(); }))
    createClones(Versions);
}

void Manifest::createClones(const CallGraph &Versions) {
  SmallVector<Function *> Dead;
  for (const Version &Original : Versions.originals()) {
    auto Live = Versions.liveVersionsOf(Original);
    if (Live.empty()) {
      Dead.push_back(Original.facts().Body);
      continue;
    }
    // The first live version takes the input's body.
    for (const Version *V : drop_begin(Live)) {
      Body &Own = Bodies[V->number()];
      ValueToValueMapTy Map;
      Own.Owner = CloneFunction(Original.facts().Body, Map);
      Own.Owner->setName(Original.function().getName() + ".attune");
      for (auto Entry : Map)
        Own.Cloned[Entry.first] = Entry.second;
    }
  }

  for (const Version &Original : Versions.originals()) {
    for (const Version *V : reverse(Versions.liveVersionsOf(Original))) {
      if (!V->isOriginal()) {
        functionOf(*V).setLinkage(GlobalValue::InternalLinkage);
        functionOf(*V).setComdat(nullptr);
      }
      for (auto [Input, Callee] : zip_equal(V->facts().Calls, V->callees()))
        if (CallBase &Call = edit(*V, *Input);
            Call.getCalledOperand() != &functionOf(*Callee))
          Call.setCalledFunction(&functionOf(*Callee));
    }
  }

  for (Function *F : Dead)
    F->dropAllReferences();
  for (Function *F : Dead) {
    assert(F->use_empty() && "a call was not moved to a live version");
    F->eraseFromParent();
  }
}

Value &Manifest::counterpartOf(const Version *In, const Value &Input) {
  Changed = true;
  if (In && &Input == &In->function())
    return functionOf(*In);
  if (!In || isa<Constant>(Input) || Bodies[In->number()].Cloned.empty())
    return const_cast<Value &>(Input);
  return *Bodies[In->number()].Cloned.at(&Input);
}

} // namespace attune
