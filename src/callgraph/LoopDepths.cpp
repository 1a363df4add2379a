#include "callgraph/LoopDepths.h"

#include "callgraph/FunctionFacts.h"
#include "ir/Demangling.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;

namespace attune {

static std::vector<const Version *> entryPointsOf(const CallGraph &Versions) {
  std::vector<const Version *> Kernels;
  std::vector<const Version *> Exported;
  for (const Version &V : Versions.originals()) {
    if (V.function().hasKernelCallingConv())
      Kernels.push_back(&V);
    else if (V.hasUnknownCallers())
      Exported.push_back(&V);
  }
  return Kernels.empty() ? Exported : Kernels;
}

void LoopDepths::addReached(const Version &Root,
                            std::vector<const Version *> &PostOrder) {
  SmallVector<std::pair<const Version *, ArrayRef<const Version *>>> Stack;
  auto Enter = [&](const Version &V) {
    if (AtEntry[V.number()])
      return;
    AtEntry[V.number()] = 0;
    Stack.emplace_back(&V, V.callees());
  };
  Enter(Root);
  while (!Stack.empty()) {
    if (Stack.back().second.empty())
      PostOrder.push_back(Stack.pop_back_val().first);
    else
      Enter(*Stack.back().second.consume_front());
  }
}

/// Adds the functions that \p V may run other than by a direct call.
void LoopDepths::addAddressesIn(const Version &V,
                                std::vector<const Version *> &Roots) {
  for (const Instruction &I : instructions(V.function())) {
    const auto *Call = dyn_cast<CallBase>(&I);
    for (const Use &Operand : I.operands())
      if (const auto *F = dyn_cast<Function>(Operand.get());
          F && !F->isDeclaration() && !(Call && Call->isCallee(&Operand)))
        Roots.push_back(Versions.versionsOf(*F).front());
    if (!Call || Call->getCalledFunction() || Call->isInlineAsm() ||
        std::exchange(CallsIndirectly, true))
      continue;
    for (const Version &Target : Versions.originals())
      if (Target.function().hasAddressTaken())
        Roots.push_back(&Target);
  }
}

LoopDepths::LoopDepths(const CallGraph &Versions)
    : Versions(Versions), AtEntry(Versions.size()),
      Functions(Versions.numFunctions()) {
  std::vector<const Version *> Roots = entryPointsOf(Versions);
  std::vector<const Version *> PostOrder;
  while (!Roots.empty()) {
    size_t Known = PostOrder.size();
    const Version &Root = *Roots.back();
    Roots.pop_back();
    addReached(Root, PostOrder);
    for (const Version *V : drop_begin(PostOrder, Known))
      addAddressesIn(*V, Roots);
  }

  // A call back to a version that is done closes a recursion, and is ignored.
  BitVector Done(Versions.size());
  for (const Version *V : reverse(PostOrder)) {
    Done.set(V->number());
    for (auto [Call, Callee] : zip(V->facts().Calls, V->callees()))
      if (!Done[Callee->number()])
        AtEntry[Callee->number()] =
            std::max(AtEntry[Callee->number()], depthOf(*V, *Call));
    const Version *&Deepest = Functions[V->functionNumber()].Deepest;
    if (!Deepest || AtEntry[Deepest->number()] < AtEntry[V->number()])
      Deepest = V;
  }
}

std::optional<unsigned> LoopDepths::depthOf(const Version &In,
                                            const Value &At) {
  std::optional<unsigned> Outer = AtEntry[In.number()];
  const auto *I = dyn_cast<Instruction>(&At);
  if (!Outer || !I)
    return Outer;
  std::unique_ptr<LoopForest> &Loops = Functions[In.functionNumber()].Loops;
  if (!Loops)
    Loops = std::make_unique<LoopForest>(FlowGraph(In.function()));
  if (!Loops->isReachable(I->getParent()))
    return std::nullopt;
  return *Outer + Loops->depthOf(I->getParent());
}

/// Null for a declaration.
const Version *LoopDepths::deepestVersionOf(const Function &F) {
  ArrayRef<const Version *> All = Versions.versionsOf(F);
  if (All.empty())
    return nullptr;
  const Version *Deepest = Functions[All.front()->functionNumber()].Deepest;
  return Deepest ? Deepest : All.front();
}

Site LoopDepths::siteOf(const Version *In, const Value &At) {
  if (const Function *F = functionOf(At); F && !In)
    In = deepestVersionOf(*F);
  if (!In)
    return {};
  std::optional<std::string> &Name = Functions[In->functionNumber()].Name;
  if (!Name)
    Name = readableName(In->function().getName());
  return {*Name, depthOf(*In, At)};
}

} // namespace attune
