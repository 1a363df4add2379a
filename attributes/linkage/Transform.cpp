// Clang's CUDA driver leaves every `__device__` function external, or ODR. LLVM
// then infers little from its body, keeps its signature, and inlines it only if
// it is small. So, before the inliner, the kernels get a private clone of each
// function that they share with the outside:
//
//   kernel -> @f (external) -> @g (internal)
//   =>
//   kernel -> @f.attune -> @g.attune        and, as before, @f -> @g
//
// A clone is always sound unless the linker may choose a different function,
// which `Version::isClonable` rules out.

#include "callgraph/FunctionFacts.h"
#include "pipeline/Stage.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

static bool isKernel(const Version &V) {
  return V.function().hasKernelCallingConv();
}

/// The functions that stay in the module even if no kernel calls them.
static BitVector keptForOthers(const CallGraph &Versions) {
  BitVector Kept(Versions.numFunctions());
  SmallVector<const Version *> Work;
  auto Keep = [&](const Version &V) {
    if (!Kept[V.number()]) {
      Kept.set(V.number());
      Work.push_back(&V);
    }
  };
  for (const Version &V : Versions.originals())
    if (isKernel(V) ? V.isFrozen() : !V.facts().Removable)
      Keep(V);
  while (!Work.empty())
    for (const Version *Callee : Work.pop_back_val()->callees())
      Keep(*Callee);
  return Kept;
}

namespace {

class Linkage final : public Transform {
public:
  void prepare(VersionEditor &Editor) override;
  void seed(Attributor & /*A*/) override {}
};

} // namespace

void Linkage::prepare(VersionEditor &Editor) {
  const CallGraph &Versions = Editor.graph();
  BitVector Kept = keptForOthers(Versions);
  // Breadth first, so that a budget goes to the calls nearest to a kernel.
  std::deque<const Version *> Work;
  for (const Version &V : Versions.originals())
    if (isKernel(V) && !V.isFrozen())
      Work.push_back(&V);

  auto MakePrivate = [&](const Version &Shared) -> const Version * {
    if (Kept[Shared.number()])
      return Editor.clone(Shared);
    return Shared.function().hasLocalLinkage() ? &Shared
                                               : Editor.cloneToReplace(Shared);
  };
  DenseMap<const Version *, const Version *> Private;
  for (; !Work.empty(); Work.pop_front()) {
    const Version *Caller = Work.front();
    for (unsigned Index = 0; Index != Caller->callees().size(); ++Index) {
      const Version &Callee = *Caller->callees()[Index];
      auto [Known, IsNew] = Private.try_emplace(&Callee);
      if (IsNew) {
        Known->second = MakePrivate(Callee);
        if (Known->second)
          Work.push_back(Known->second);
      }
      if (Known->second)
        Editor.retarget({Caller, Index}, *Known->second);
    }
  }
}

static std::unique_ptr<Transform> create(Stage &In) {
  const Module &M = In.module();
  bool HasWork = hasNativeGpu(In) && In.options().Clone &&
                 any_of(M, [](const Function &F) {
                   return !F.isDeclaration() && !F.hasLocalLinkage() &&
                          !F.hasKernelCallingConv();
                 });
  return HasWork ? std::make_unique<Linkage>() : nullptr;
}

const TransformInfo LinkageTransform = {"linkage", Phase::Start, create, {}};

} // namespace attune
