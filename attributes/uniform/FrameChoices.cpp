#include "uniform/FrameChoices.h"

#include "uniform/UniformContext.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace attune {

namespace {

/// The values that are computed from the address of a stack variable alone.
class FrameAddresses {
public:
  explicit FrameAddresses(const Function &F);

  bool isChosenBy(const Instruction &I) const;
  bool differInCommonEnd(const BasicBlock &Left, const BasicBlock &Right) const;

private:
  SmallSetVector<const Value *, 16> Values;
};

} // namespace

FrameAddresses::FrameAddresses(const Function &F) {
  for (const Argument &Param : F.args())
    if (Param.hasByValAttr())
      Values.insert(&Param);
  for (const BasicBlock &Block : F)
    for (const Instruction &I : Block)
      if (isa<AllocaInst>(I))
        Values.insert(&I);
  for (size_t Next = 0; Next != Values.size(); ++Next)
    for (const User *U : Values[Next]->users())
      if (isa<CallBase>(U) ? U->getType()->isPointerTy()
                           : !cast<Instruction>(U)->mayReadOrWriteMemory())
        Values.insert(U);
}

bool FrameAddresses::isChosenBy(const Instruction &I) const {
  if (!isa<SelectInst, PHINode>(I))
    return false;
  if (Values.contains(&I))
    return true;
  // Instruction selection makes a select of two loads one of their addresses.
  auto IsLoad = [](const Value *Arm) { return isa<LoadInst>(Arm); };
  auto ReadsFrame = [&](const Value *Arm) {
    return Values.contains(getLoadStorePointerOperand(Arm));
  };
  BasicBlock *IfTrue = nullptr;
  BasicBlock *IfFalse = nullptr;
  return count_if(I.operand_values(), IsLoad) > 1 &&
         any_of(I.operand_values(), ReadsFrame) &&
         (isa<SelectInst>(I) ||
          GetIfCondition(const_cast<BasicBlock *>(I.getParent()), IfTrue,
                         IfFalse));
}

bool FrameAddresses::differInCommonEnd(const BasicBlock &Left,
                                       const BasicBlock &Right) const {
  for (auto [L, R] : drop_begin(zip(reverse(Left), reverse(Right)))) {
    if (L.getOpcode() != R.getOpcode() || L.isLifetimeStartOrEnd())
      break;
    for (auto [First, Second] : zip(L.operand_values(), R.operand_values()))
      if (First != Second &&
          (Values.contains(First) || Values.contains(Second)))
        return true;
  }
  return false;
}

/// SimplifyCFG may sink the common end of two arms into \p Join, with a phi for
/// an operand in which they differ.
static bool mayMergeArms(const BasicBlock &Join, const FrameAddresses &Frame) {
  const BasicBlock *Previous = nullptr;
  for (const BasicBlock *Arm : predecessors(&Join)) {
    if (!Arm->getSingleSuccessor())
      continue;
    if (Previous && Frame.differInCommonEnd(*Previous, *Arm))
      return true;
    Previous = Arm;
  }
  return false;
}

bool mayChooseFrameAddress(Body &In) {
  if (!In.screening().hasFrame())
    return false;
  FrameAddresses Frame(In.function());
  return any_of(In.function(), [&](const BasicBlock &Block) {
    return mayMergeArms(Block, Frame) ||
           any_of(Block,
                  [&](const Instruction &I) { return Frame.isChosenBy(I); });
  });
}

bool mayDecideCondition(const Argument &Param, Body &In) {
  constexpr size_t MaxValues = 256;
  SmallSetVector<const Value *, 16> Reached;
  Reached.insert(&Param);
  for (size_t Next = 0; Next != Reached.size(); ++Next) {
    for (const Use &U : Reached[Next]->uses()) {
      const auto *User = cast<Instruction>(U.getUser());
      if (isa<BranchInst, SwitchInst>(User) ||
          (isa<SelectInst>(User) && U.getOperandNo() == 0))
        return true;
      bool IsCall = isa<CallBase>(User) && !isa<IntrinsicInst>(User);
      if (!IsCall && In.mayBeUniform(User) && Reached.insert(User) &&
          Reached.size() > MaxValues)
        return true;
    }
  }
  return false;
}

} // namespace attune
