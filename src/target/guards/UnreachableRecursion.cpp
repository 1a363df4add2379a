// ptxas 13.0 propagates constants through the calls of each kernel, and crashes
// if that leaves a recursive function unreachable which is neither `.visible`
// nor address-taken. Clones are internal, and a constant operand often ends a
// recursion in the clone of its first level:
//
//   trace(ray, 0)    =>    trace.global(ray, 0), which calls trace.private
//
// That plain case is folded here. ptxas folds more than we do, so each such
// function's address also goes into a table, which changes no machine code.

#include "target/guards/Guards.h"

#include "ir/Releases.h"

#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

namespace attune {

static bool isOnlyCalledHere(const Function &F) {
  return F.hasLocalLinkage() && !F.hasAddressTaken();
}

/// Includes weak functions, which are not `.visible` to ptxas either.
static SetVector<Function *> privateRecursiveFunctions(Module &M) {
  SetVector<Function *> Found;
  for (const SetVector<Function *> &Component : recursionsIn(M))
    for (Function *F : Component)
      if (!F->hasExternalLinkage() && !F->isDeclarationForLinker() &&
          !F->hasAddressTaken())
        Found.insert(F);
  return Found;
}

/// The integer constant that all calls pass for \p Param, or null.
static ConstantInt *onlyOperandOf(const Argument &Param) {
  ConstantInt *Only = nullptr;
  for (const User *Call : Param.getParent()->users()) {
    auto *Given = dyn_cast<ConstantInt>(Call->getOperand(Param.getArgNo()));
    if (!Given || (Only && Only != Given))
      return nullptr;
    Only = Given;
  }
  return Only;
}

/// Returns whether a constant replaced a parameter in any comparison or branch.
static bool foldBranchesOnConstantParameters(Function &F) {
  SmallVector<WeakVH> Tests;
  for (Argument &Param : F.args()) {
    ConstantInt *Number = onlyOperandOf(Param);
    if (!Number)
      continue;
    for (Use &U : make_early_inc_range(Param.uses())) {
      if (isa<ICmpInst, ConditionalBranch, SwitchInst>(U.getUser())) {
        Tests.emplace_back(U.getUser());
        U.set(Number);
      }
    }
  }
  if (Tests.empty())
    return false;
  for (Value *Test : Tests)
    if (auto *Compare = dyn_cast_if_present<ICmpInst>(Test))
      if (Value *Outcome = simplifyInstruction(Compare, F.getDataLayout()))
        replaceAndRecursivelySimplify(Compare, Outcome);
  removeUnreachableBlocks(F);
  return true;
}

void guardUnreachableRecursion(Module &M, GuardLog &Log) {
  SetVector<Function *> Recursive = privateRecursiveFunctions(M);
  if (Recursive.empty())
    return;

  SetVector<Function *> FirstLevels;
  for (Function *F : Recursive)
    for (User *Call : F->users())
      if (auto *I = dyn_cast<Instruction>(Call))
        FirstLevels.insert(I->getFunction());
  for (Function *F : FirstLevels) {
    F->removeDeadConstantUsers();
    if (!Recursive.contains(F) && isOnlyCalledHere(*F) && !F->hasOptNone() &&
        all_of(F->users(), IsaPred<CallBase>) &&
        foldBranchesOnConstantParameters(*F))
      Log.note(*F, "a constant operand decides whether this function recurses");
  }

  // Search again, since folding may have removed a recursive call.
  SmallVector<Constant *> Addresses;
  for (Function *F : privateRecursiveFunctions(M)) {
    Addresses.push_back(F);
    Log.note(*F, "the address of this recursive function is now taken");
  }
  if (Addresses.empty())
    return;
  Constant *Table = ConstantArray::get(
      ArrayType::get(Addresses.front()->getType(), Addresses.size()),
      Addresses);
  appendToCompilerUsed(
      M, new GlobalVariable(M, Table->getType(), /*isConstant=*/true,
                            GlobalValue::InternalLinkage, Table,
                            "attune.recursive", nullptr,
                            GlobalValue::NotThreadLocal,
                            NativeSpaces.numberOf(Space::Global)));
}

} // namespace attune
