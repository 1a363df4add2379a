#include "Reach.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;

namespace attune::tool {

std::vector<const Function *> entryPointsOf(const Module &M) {
  std::vector<const Function *> Kernels;
  std::vector<const Function *> Exported;
  for (const Function &F : M) {
    if (F.isDeclarationForLinker())
      continue;
    if (F.hasKernelCallingConv())
      Kernels.push_back(&F);
    else if (!F.hasLocalLinkage() || F.hasAddressTaken())
      Exported.push_back(&F);
  }
  return Kernels.empty() ? Exported : Kernels;
}

/// A function that is passed on as an operand counts as called.
static std::vector<const Function *> usedBy(const Function &F) {
  SetVector<const Function *, std::vector<const Function *>> Used;
  for (const Instruction &I : instructions(F)) {
    for (const Value *Operand : I.operand_values())
      if (const auto *Callee = dyn_cast<Function>(Operand))
        Used.insert(Callee);
    if (const auto *Call = dyn_cast<CallBase>(&I);
        Call && !isa<Function>(Call->getCalledOperand()) &&
        !Call->isInlineAsm())
      Used.insert(nullptr);
  }
  return Used.takeVector();
}

Reach::Reach(const Module &M) {
  std::vector<const Function *> AddressTaken;
  for (const Function &F : M) {
    Callees[&F] = usedBy(F);
    if (!F.hasKernelCallingConv() && F.hasAddressTaken())
      AddressTaken.push_back(&F);
  }
  Callees[nullptr] = std::move(AddressTaken);
}

std::vector<const Function *>
Reach::from(ArrayRef<const Function *> Roots) const {
  std::vector<const Function *> Order;
  DenseSet<const Function *> Seen;
  SmallVector<std::pair<const Function *, ArrayRef<const Function *>>> Stack;
  auto Enter = [&](const Function *F) {
    if (Seen.insert(F).second)
      Stack.emplace_back(F, calleesOf(F));
  };
  for (const Function *Root : Roots) {
    Enter(Root);
    while (!Stack.empty()) {
      if (Stack.back().second.empty())
        Order.push_back(Stack.pop_back_val().first);
      else
        Enter(Stack.back().second.consume_front());
    }
  }
  return Order;
}

} // namespace attune::tool
