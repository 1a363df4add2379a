#include "uniform/analysis/LaterLoops.h"

#include "uniform/UniformContext.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace attune {

bool mayMoveToExit(const Use &Operand, const LoopNode &Loop, Body &In) {
  const auto *Call = dyn_cast<CallBase>(Operand.getUser());
  if (!Call || !definedCallee(*Call))
    return false;
  const Version &Callee = In.calleeOf(*Call);
  if (mayBeInlined(Callee.function()) && !Callee.callees().empty())
    return true;
  return !In.dominators().dominates(Call->getParent(), &In.beforeLatches(Loop));
}

/// Whether \p V is a pure function of the parameters.
static bool followsFromParameters(const Value *V, Body &In) {
  constexpr size_t MaxValues = 32;
  if (!isa<Instruction>(V) || !In.screening().hasChangingCandidate())
    return true;
  SmallSetVector<const Value *, 8> Parts;
  Parts.insert(V);
  for (size_t Next = 0; Next != Parts.size(); ++Next) {
    const auto *I = dyn_cast<Instruction>(Parts[Next]);
    if (!I)
      continue;
    if (Parts.size() > MaxValues || isa<PHINode>(I) || changesWithTime(*I))
      return false;
    Parts.insert_range(I->operand_values());
  }
  return true;
}

bool mayJoinCallersLoop(const Use &Operand, Body &In) {
  const auto &Call = cast<CallBase>(*Operand.getUser());
  if (!In.scalarUnit().EmitsMachineCode)
    return false;
  // Other recursion is kept from becoming a loop by `notail`.
  return Call.isMustTailCall() ||
         (mayBeInlined(In.function()) && !followsFromParameters(Operand, In));
}

} // namespace attune
