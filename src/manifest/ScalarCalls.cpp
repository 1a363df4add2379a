#include "manifest/ScalarCalls.h"

#include "target/Space.h"

#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

namespace attune {

/// The same value, in a form that the back end knows to be uniform whatever a
/// later pass puts in its place. It costs nothing if it knew so before.
static Value *fromFirstLane(Value *Uniform, CallBase &Before) {
  IRBuilder<> Builder(&Before);
  Type *Ty = Uniform->getType();
  if (Ty->isIntegerTy() && Ty->getIntegerBitWidth() < 32)
    Uniform = Builder.CreateZExt(Uniform, Builder.getInt32Ty());
  Value *Scalar = Builder.CreateIntrinsic(Intrinsic::amdgcn_readfirstlane,
                                          {Uniform->getType()}, {Uniform});
  return Builder.CreateTrunc(Scalar, Ty);
}

/// Whether no pass can come to think that a call of \p F may be moved.
static bool hasLastingEffect(const Function &F) {
  return any_of(instructions(F), [](const Instruction &I) {
    if (const auto *Store = dyn_cast<StoreInst>(&I))
      return Store->getPointerAddressSpace() == numberOf(Space::Global) ||
             Store->isVolatile();
    const auto *Call = dyn_cast<IntrinsicInst>(&I);
    return isa<AtomicRMWInst, AtomicCmpXchgInst, FenceInst>(I) ||
           (Call && Call->isConvergent() && Call->mayHaveSideEffects());
  });
}

void ScalarCalls::passInRegisters(Function &F, ArrayRef<unsigned> Parameters) {
  // Two calls that became one would take a phi of their operands.
  F.addFnAttr(Attribute::NoMerge);
  for (unsigned Number : Parameters)
    F.addParamAttr(Number, Attribute::InReg);

  bool HasVariableOperand = false;
  for (User *Caller : F.users()) {
    auto &Call = cast<CallBase>(*Caller);
    for (unsigned Number : Parameters) {
      Call.addParamAttr(Number, Attribute::InReg);
      Use &Operand = Call.getArgOperandUse(Number);
      if (isa<Constant>(Operand))
        continue;
      Operand = fromFirstLane(Operand, Call);
      Convergent.insert(Call.getFunction());
      HasVariableOperand = true;
    }
  }

  // A pure call may be sunk out of a loop that lanes leave one by one, and its
  // operand is then divergent. `convergent` forbids that, but LLVM removes it
  // unless the body has a reason. This reason is no instruction on the GPU.
  if (HasVariableOperand && !hasLastingEffect(F)) {
    BasicBlock &Entry = F.getEntryBlock();
    IRBuilder<>(&Entry, Entry.getFirstNonPHIOrDbgOrAlloca())
        .CreateIntrinsic(Intrinsic::amdgcn_wave_barrier, {});
    Convergent.insert(&F);
  }
}

void ScalarCalls::markConvergent() {
  AttributeMask Falsified;
  Falsified.addAttribute(Attribute::NoSync);
  Falsified.addAttribute(Attribute::Speculatable);
  for (size_t Next = 0; Next != Convergent.size(); ++Next) {
    Function &F = *Convergent[Next];
    F.setConvergent();
    F.removeFnAttrs(Falsified);
    for (Use &U : F.uses()) {
      auto *Call = dyn_cast<CallBase>(U.getUser());
      if (!Call || !Call->isCallee(&U))
        continue;
      Call->removeFnAttrs(Falsified);
      Convergent.insert(Call->getFunction());
    }
  }
}

} // namespace attune
