#include "attune/CallGraph.h"
#include "callgraph/FunctionFacts.h"

#include "llvm/IR/InstrTypes.h"

using namespace llvm;

namespace attune {

VersionEditor::VersionEditor(CallGraph &Graph, uint64_t Budget,
                             const BitVector &Unsplittable)
    : Graph(Graph), Unsplittable(Unsplittable), Costs(Graph.size()),
      Size(Graph.outputSize()),
      SizeLimit(SaturatingAdd(Graph.inputSize(), Budget)) {
  for (const Version &V : Graph.live())
    Costs[V.Number] = {static_cast<unsigned>(V.Callers.size()), true};
}

bool VersionEditor::mayClone(const Version &V) const {
  return V.Facts->Clonable && !Unsplittable[V.FunctionNumber];
}

const Version *VersionEditor::clone(const Version &Model) {
  if (!mayClone(Model))
    return nullptr;
  if (Size + Model.Facts->Size > SizeLimit) {
    OverBudget.insert(Model.Body);
    return nullptr;
  }
  Size += Model.Facts->Size;
  return add(Model, /*IsCharged=*/true);
}

const Version *VersionEditor::cloneToReplace(const Version &Model) {
  return mayClone(Model) ? add(Model, /*IsCharged=*/false) : nullptr;
}

const Version *VersionEditor::add(const Version &Model, bool IsCharged) {
  Version &Clone = Graph.All.emplace_back(Graph, *Model.Facts, Graph.size(),
                                          Model.FunctionNumber);
  Clone.Callees = Model.Callees;
  Graph.ByFunction[Model.FunctionNumber].push_back(&Clone);
  Costs.push_back({0, IsCharged});
  for (const Version *Callee : Clone.Callees)
    countCall(*Callee, +1);
  return &Clone;
}

/// A version that loses its last call no longer counts in `Size`. Its own
/// callees still do, so `Size` errs on the large side.
void VersionEditor::countCall(const Version &Callee, int Delta) {
  auto &[Calls, IsCharged] = Costs[Callee.Number];
  Calls += Delta;
  bool Stays = Calls || (Callee.isOriginal() && !Callee.Facts->Removable);
  if (std::exchange(IsCharged, Stays) != Stays)
    Size = Stays ? Size + Callee.Facts->Size : Size - Callee.Facts->Size;
}

void VersionEditor::retarget(const CallSite &Site, const Version &Callee) {
  assert(Site.call().getCalledFunction() == Callee.Body);
  assert(!Site.Caller->Frozen);
  if (&Site.callee() == &Callee)
    return;
  countCall(Site.callee(), -1);
  countCall(Callee, +1);
  Graph.All[Site.Caller->Number].Callees[Site.Index] = &Callee;
  Moved = true;
}

void VersionEditor::merge(const Version &From, const Version &Into) {
  // If `Into` was dead, no one kept its callees up to date, so it takes over
  // those of `From`.
  if (Version &Revived = Graph.All[Into.Number];
      !std::exchange(Revived.Live, true))
    Revived.Callees = From.Callees;
  Graph.All[From.Number].MergedInto = &Into;
  Moved = true;
}

bool VersionEditor::commit() {
  if (Moved)
    Graph.relink();
  return Moved;
}

} // namespace attune
