#include "uniform/Frame.h"

#include "target/Registers.h"
#include "target/Space.h"
#include "uniform/UniformContext.h"

#include "llvm/IR/CFG.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace attune {

/// After a later inlining, a pointer parameter may be the caller's variable.
static bool mayBeFrameAddress(const Argument &Param) {
  const auto *Pointer = dyn_cast<PointerType>(Param.getType());
  return Param.hasByValAttr() ||
         (Pointer && !Param.getParent()->hasFnAttribute(Attribute::NoInline) &&
          is_contained({GenericSpace, numberOf(Space::Private)},
                       Pointer->getAddressSpace()));
}

Frame::Frame(Body &In) : In(In) {
  const Function &F = In.function();
  if (!In.scalarUnit().isExposed() || isKernel(F))
    return;
  const Registers All = Registers::forOperands(*F.getParent());
  Registers Left = All;
  for (const Argument &Param : F.args()) {
    Left.take(Param.getType());
    if (mayBeFrameAddress(Param))
      Addresses.insert(&Param);
  }
  HasStackParameters = Left.spillsMoreThan(All);
  if (In.screening().hasAlloca())
    for (const Instruction &I : instructions(F))
      if (isa<AllocaInst>(I))
        Addresses.insert(&I);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
  for (size_t Next = 0; Next != Addresses.size(); ++Next)
    for (const User *U : Addresses[Next]->users())
      if (isa<CallBase>(U) ? U->getType()->isPointerTy()
                           : !cast<Instruction>(U)->mayReadOrWriteMemory())
        Addresses.insert(U);
}

/// Whether instruction selection may see \p V as a load, once it has folded
/// casts and masks into it.
bool Frame::comesFromMemory(const Value &V, bool OfFrame) const {
  constexpr unsigned MaxFolded = 4;
  const Value *From = &V;
  for (unsigned Folded = 0; Folded <= MaxFolded; ++Folded) {
    if (const auto *Load = dyn_cast<LoadInst>(From))
      return !OfFrame || isAddress(Load->getPointerOperand());
    if (!isa<UnaryInstruction, BinaryOperator, ExtractElementInst>(From))
      break;
    From = cast<Instruction>(From)->getOperand(0);
  }
  return HasStackParameters && isa<Argument>(From);
}

static bool mayBecomeSelect(const Instruction &I) {
  BasicBlock *IfTrue = nullptr;
  BasicBlock *IfFalse = nullptr;
  return isa<SelectInst>(I) ||
         (isa<PHINode>(I) &&
          GetIfCondition(const_cast<BasicBlock *>(I.getParent()), IfTrue,
                         IfFalse));
}

static bool mayBeInlined(const Value &V) {
  const auto *Call = dyn_cast<CallBase>(&V);
  return Call && !isa<IntrinsicInst>(Call) && !Call->isNoInline();
}

bool Frame::isRisky(const Instruction &I) const {
  if (mayBeInlined(I))
    return any_of(I.operand_values(),
                  [&](const Value *V) { return isAddress(V); });
  // Any variable offset may turn out to be a carry.
  auto IsVariable = [&](const Value *V) {
    return !isa<Constant>(V) && !isAddress(V) && In.mayBeUniform(V);
  };
  if (isAddress(&I) && !isa<CallBase, ICmpInst>(I))
    return isa<SelectInst, PHINode>(I) ||
           any_of(I.operand_values(), IsVariable);
  if (!mayBecomeSelect(I))
    return false;
  // A select of two loads becomes a load of a selected address.
  auto Arms = drop_begin(I.operand_values(), isa<SelectInst>(I) ? 1 : 0);
  return all_of(Arms,
                [&](const Value *V) { return comesFromMemory(*V, false); }) &&
         any_of(Arms,
                [&](const Value *V) { return comesFromMemory(*V, true); });
}

bool Frame::differInCommonEnd(const BasicBlock &Left,
                              const BasicBlock &Right) const {
  for (auto [L, R] : drop_begin(zip(reverse(Left), reverse(Right)))) {
    if (L.getOpcode() != R.getOpcode() || L.isLifetimeStartOrEnd())
      break;
    for (auto [First, Second] : zip(L.operand_values(), R.operand_values()))
      if (First != Second && (isAddress(First) || isAddress(Second)))
        return true;
  }
  return false;
}

/// SimplifyCFG may sink the common end of two arms into \p Join, with a phi for
/// an operand in which they differ.
bool Frame::mayMergeArms(const BasicBlock &Join) const {
  const BasicBlock *Previous = nullptr;
  for (const BasicBlock *Arm : predecessors(&Join)) {
    if (!Arm->getSingleSuccessor())
      continue;
    if (Previous && differInCommonEnd(*Previous, *Arm))
      return true;
    Previous = Arm;
  }
  return false;
}

bool Frame::mayMeetCondition() {
  if (Addresses.empty() && !HasStackParameters)
    return false;
  if (!MeetsCondition)
    MeetsCondition = any_of(In.function(), [&](const BasicBlock &Block) {
      return mayMergeArms(Block) ||
             any_of(Block, [&](const Instruction &I) { return isRisky(I); });
    });
  return *MeetsCondition;
}

bool Frame::forbidsScalar(const Argument &Param) {
  if (!mayMeetCondition())
    return false;
  constexpr size_t MaxValues = 256;
  SmallSetVector<const Value *, 16> Reached;
  Reached.insert(&Param);
  for (size_t Next = 0; Next != Reached.size(); ++Next) {
    const Value *V = Reached[Next];
    if (V->getType()->isIntOrIntVectorTy(1) || isAddress(V) ||
        Next == MaxValues)
      return true;
    for (const User *U : V->users()) {
      if (isa<SwitchInst>(U) || mayBeInlined(*U))
        return true;
      bool IsCall = isa<CallBase>(U) && !isa<IntrinsicInst>(U);
      if (!IsCall && In.mayBeUniform(U))
        Reached.insert(U);
    }
  }
  return false;
}

} // namespace attune
