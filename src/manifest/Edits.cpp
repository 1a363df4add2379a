#include "manifest/Edits.h"

#include "ir/Releases.h"

#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace attune {

void redeclare(CallBase &Call, Intrinsic::ID ID) {
  SmallVector<Type *> Operands;
  for (Value *Operand : Call.args())
    Operands.push_back(Operand->getType());
  SmallVector<Type *> Overloads;
  [[maybe_unused]] bool Fits = findOverloads(
      ID, FunctionType::get(Call.getType(), Operands, false), Overloads);
  assert(Fits && "the intrinsic has no overload for this space");
  Call.setCalledFunction(
      Intrinsic::getOrInsertDeclaration(Call.getModule(), ID, Overloads));
}

BasicBlock::iterator firstPointAfterInvoke(InvokeInst &Invoke) {
  BasicBlock *Next = Invoke.getNormalDest();
  if (Next->getSinglePredecessor() && !isa<PHINode>(Next->front()) &&
      Next != Invoke.getParent())
    return Next->begin();
  auto *Edge = BasicBlock::Create(Invoke.getContext(), "returned",
                                  Next->getParent(), Next);
  Next->replacePhiUsesWith(Invoke.getParent(), Edge);
  Invoke.setNormalDest(Edge);
  return UnconditionalBranch::Create(Next, Edge)->getIterator();
}

} // namespace attune
