// Where a function always returns one instruction, `amdgpu-attributor` puts
// that instruction in place of the result of a recursive call:
//
//   %own = add i32 %i, 3
//   %inner = call i32 @self(i32 %own)    ; its uses become those of %own
//   ...
//   ret i32 %own
//
// An out argument that becomes a result is often such an instruction. The pass
// does not look through inline assembly, so the call's result is hidden.

#include "target/guards/Guards.h"
#include "target/guards/Hiding.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

/// Whether \p F may return just one instruction, apart from the results of
/// calls to \p Recursive functions.
static bool returnsOneInstruction(const Function &F,
                                  const SetVector<Function *> &Recursive) {
  SmallSetVector<const Value *, 8> Returned;
  for (const BasicBlock &Block : F)
    if (const auto *Return = dyn_cast<ReturnInst>(Block.getTerminator()))
      Returned.insert(Return->getReturnValue());
  unsigned Leaves = 0;
  bool HasInstruction = false;
  for (size_t Next = 0; Next != Returned.size(); ++Next) {
    const Value *V = Returned[Next];
    const auto *Call = dyn_cast<CallBase>(V);
    if (isa<PHINode, SelectInst>(V)) {
      Returned.insert_range(
          drop_begin(cast<User>(V)->operand_values(), isa<SelectInst>(V)));
    } else if (!isa<UndefValue>(V)) {
      Leaves += !Call || !Recursive.contains(Call->getCalledFunction());
      HasInstruction |= isa<Instruction>(V);
    }
  }
  return Leaves <= 1 && HasInstruction;
}

void guardRecursiveResults(Module &M, GuardLog &Log) {
  for (const SetVector<Function *> &Component : recursionsIn(M)) {
    for (Function *F : Component) {
      if (F->getReturnType()->isVoidTy() ||
          !returnsOneInstruction(*F, Component))
        continue;
      for (User *U : F->users()) {
        auto *Call = dyn_cast<CallInst>(U);
        if (!Call || Call->getCalledFunction() != F || Call->isMustTailCall() ||
            !Component.contains(Call->getFunction()) ||
            Call->getFunction()->hasOptNone() || !canBeHidden(*Call) ||
            allUsesAreHidden(*Call))
          continue;
        hideResult(*Call);
        Log.note(*Call, "this is the result of another call of its function");
      }
    }
  }
}

} // namespace attune
