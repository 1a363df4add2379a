#include "uniform/scalar-parameters/ScalarCalls.h"

#include "attune/Transform.h"
#include "ir/Releases.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/ModRef.h"

using namespace llvm;

namespace attune {

/// The readfirstlane of \p Uniform. It is free if that is already in SGPRs.
static Value *createReadFirstLane(Value *Uniform, IRBuilderBase &Builder) {
  Type *Ty = Uniform->getType();
  if (Ty->isIntegerTy() && Ty->getIntegerBitWidth() < 32)
    Uniform = Builder.CreateZExt(Uniform, Builder.getInt32Ty());
  Value *Scalar = Builder.CreateIntrinsic(Intrinsic::amdgcn_readfirstlane,
                                          {Uniform->getType()}, {Uniform});
  return Builder.CreateTrunc(Scalar, Ty);
}

/// A value that LLVM takes as divergent until codegen folds it to false.
Value *ScalarCalls::opaqueFalseIn(Function &F) {
  Value *&Known = OpaqueFalse[&F];
  if (Known)
    return Known;
  BasicBlock &Entry = F.getEntryBlock();
  IRBuilder<> Builder(&Entry, Entry.getFirstNonPHIOrDbgOrAlloca());
  Value *Lane = Builder.CreateIntrinsic(
      Intrinsic::amdgcn_mbcnt_lo, {Builder.getInt32(~0U), Builder.getInt32(0)});
  return Known = Builder.CreateIntrinsic(Intrinsic::is_constant,
                                         {Lane->getType()}, {Lane});
}

/// A later pipeline would remove the `readfirstlane` of a provably uniform
/// value, and GVN might then substitute an equal, divergent one. The select
/// hides the uniformity.
Value *ScalarCalls::guard(Value *Uniform, CallBase &Before) {
  Value *Never = opaqueFalseIn(*Before.getFunction());
  IRBuilder<> Builder(&Before);
  Value *Opaque = Builder.CreateSelect(
      Never, Constant::getNullValue(Uniform->getType()), Uniform);
  return createReadFirstLane(Opaque, Builder);
}

/// A pure call may be sunk out of a loop with a divergent exit, which makes its
/// operand divergent. `convergent` forbids that, but LLVM drops it unless the
/// body has a convergent operation. The wave barrier is one, and emits no code.
static void addBarrier(Function &F) {
  BasicBlock &Entry = F.getEntryBlock();
  IRBuilder<> Builder(&Entry, Entry.getFirstNonPHIOrDbgOrAlloca());
  createIntrinsicCall(Builder, Intrinsic::amdgcn_wave_barrier, {}, {})
      ->setMemoryEffects(MemoryEffects::inaccessibleMemOnly());
}

/// `llc` fails on an `inreg` operand that it cannot itself prove uniform, so
/// each gets a guard.
void ScalarCalls::passInRegisters(Function &F, ArrayRef<unsigned> Parameters) {
  // Merging two calls would pass a phi of their operands, which may diverge.
  F.addFnAttr(Attribute::NoMerge);
  for (unsigned Number : Parameters)
    F.addParamAttr(Number, Attribute::InReg);

  bool MayBeSunk = false;
  for (User *Caller : F.users()) {
    auto &Call = cast<CallBase>(*Caller);
    for (unsigned Number : Parameters) {
      Call.addParamAttr(Number, Attribute::InReg);
      Use &Operand = Call.getArgOperandUse(Number);
      // A global needs the guard too: CodeGenPrepare may replace its address
      // with the result of an earlier call that returns it.
      if (isa<ConstantData>(Operand))
        continue;
      Operand = guard(Operand, Call);
      Convergent.insert(Call.getFunction());
      // Any callee may prove pure, but an unused call is deleted, not sunk.
      MayBeSunk |= !Call.use_empty();
    }
  }

  if (MayBeSunk && WithBarrier.insert(&F))
    addBarrier(F);
}

void ScalarCalls::readFirstLaneOnEntry(Function &F, const ScalarEdit &Edit) {
  F.addFnAttr(Attribute::NoMerge);
  Convergent.insert(&F);
  BasicBlock &Entry = F.getEntryBlock();
  IRBuilder<> Builder(&Entry, Entry.getFirstNonPHIOrDbgOrAlloca());
  for (unsigned Number : Edit.Numbers)
    FirstLanes[F.getArg(Number)] =
        createReadFirstLane(F.getArg(Number), Builder);
  for (const Use *U : Edit.FirstLaneUses)
    const_cast<Use *>(U)->set(scalarFormOf(U->get()));
}

/// Adds all transitive callers to \p Functions, and calls \p Visit on each
/// function in the set and on each call to one.
static void forAllCallers(SetVector<Function *> &Functions, auto Visit) {
  for (size_t Next = 0; Next != Functions.size(); ++Next) {
    Visit(*Functions[Next]);
    for (Use &U : Functions[Next]->uses()) {
      auto *Call = dyn_cast<CallBase>(U.getUser());
      if (Call && Call->isCallee(&U)) {
        Visit(*Call);
        Functions.insert(Call->getFunction());
      }
    }
  }
}

/// Marks recursive calls `notail`: were they to become a loop, lanes from
/// different depths would meet after it. \p Functions must include all callers.
static void markRecursiveCallsNoTail(const SetVector<Function *> &Functions) {
  DenseMap<const Function *, size_t> CallsLeft;
  DenseMap<const Function *, SmallVector<CallInst *, 2>> CallsIn;
  SmallVector<const Function *> NotRecursive;
  for (Function *F : Functions) {
    for (User *U : F->users()) {
      auto *Call = dyn_cast<CallInst>(U);
      if (Call && Call->getCalledOperand() == F) {
        ++CallsLeft[F];
        CallsIn[Call->getFunction()].push_back(Call);
      }
    }
    if (!CallsLeft.contains(F))
      NotRecursive.push_back(F);
  }
  while (!NotRecursive.empty())
    for (const CallInst *Call :
         std::exchange(CallsIn[NotRecursive.pop_back_val()], {}))
      if (const auto *Callee = cast<Function>(Call->getCalledOperand());
          !--CallsLeft[Callee])
        NotRecursive.push_back(Callee);

  for (const auto &[Caller, Calls] : CallsIn)
    for (CallInst *Call : Calls)
      if (!Call->isMustTailCall())
        Call->setTailCallKind(CallInst::TCK_NoTail);
}

/// Propagates `convergent`, and the barrier's memory effect, to all callers.
void ScalarCalls::updateAttributes() {
  forAllCallers(WithBarrier, [](auto &Caller) {
    if (Caller.getAttributes().hasFnAttr(Attribute::Memory))
      Caller.setMemoryEffects(Caller.getAttributes().getMemoryEffects() |
                              MemoryEffects::inaccessibleMemOnly());
  });
  Convergent.insert_range(WithBarrier);
  forAllCallers(Convergent, [](auto &Caller) {
    Caller.removeFnAttr(Attribute::NoSync);
    Caller.removeFnAttr(Attribute::Speculatable);
    if (auto *F = dyn_cast<Function>(static_cast<Value *>(&Caller)))
      F->setConvergent();
  });
  markRecursiveCallsNoTail(Convergent);
}

ScalarCalls::ScalarCalls(const ScalarPlan &Plan, Rewriter &Output) {
  for (const ScalarEdit &Edit : Plan.Edits) {
    if (Edit.InReg)
      passInRegisters(Output.edit(*Edit.F), Edit.Numbers);
    else
      readFirstLaneOnEntry(Output.edit(*Edit.F), Edit);
  }
  updateAttributes();
}

} // namespace attune
