// Outside kernels, the back end computes a frame address right before the
// instruction that takes it, and overwrites the scalar condition code doing so:
//
//   s_cmp_eq_u32  s0, 0
//   s_add_i32     s1, s32, 128     ; the address of the second array
//   s_cselect_b32 s0, s32, s1      ; reads the overflow of that addition
//
// An addition with carry breaks alike. So an instruction that may end up
// reading both a frame address and SCC is forced onto the vector unit. The null
// test in a cast to the private space is such a select too, but
// ReplacedPrivateCopy.cpp hides the operands of all those casts.

#include "ir/Releases.h"
#include "target/Registers.h"
#include "target/guards/Guards.h"
#include "target/guards/Hiding.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace attune {

/// How many casts and masks instruction selection may fold into an operand.
constexpr unsigned MaxFolded = 4;

namespace {

/// Guards the values that are computed from a set of frame addresses.
class FrameGuard {
public:
  /// The searches tell which operands and branches are divergent, and so safe.
  FrameGuard(DivergenceSearch &Operands, DivergenceSearch &Branches)
      : Operands(Operands), Branches(Branches) {}

  void addAddress(Value &Address) { Addresses.insert(&Address); }
  void addLoad(Value &Loaded) { Loads.insert(&Loaded); }
  void run(GuardLog &Log);

private:
  void follow(Use &U);
  void guardUseOfAddress(Use &U);
  void guardUseOfLoad(Value &Loaded);
  void guardCommonEnds(BasicBlock &Join);
  void guardCommonEnd(BasicBlock &Left, BasicBlock &Right);
  void guardArm(Use &Arm);
  void guardUnlessDivergent(Use &U);
  bool mayBeDecidedByScalar(BasicBlock &Join);

  DivergenceSearch &Operands;
  DivergenceSearch &Branches;
  SmallSetVector<Value *, 16> Addresses;
  SmallSetVector<Value *, 16> Loads;
  SmallSetVector<BasicBlock *, 8> Joins;
  SmallDenseMap<const BasicBlock *, bool> DecidedByScalar;
  SmallSetVector<Use *, 4> ToHide;
};

} // namespace

/// Whether the user of \p U may yield the same address, or an offset from it.
static bool passesAddressOn(const Use &U) {
  const auto &By = *cast<Instruction>(U.getUser());
  if (isa<CallBase>(By))
    return (By.getType()->isPtrOrPtrVectorTy() || By.getType()->isStructTy()) &&
           (isa<IntrinsicInst>(By) || isCallThatMayBeInlined(By));
  if (By.getOpcode() == Instruction::Sub)
    return U.getOperandNo() == 0 && !isa<PtrToIntInst>(By.getOperand(1));
  return By.getOpcode() == Instruction::Add || By.isBitwiseLogicOp() ||
         isa<GetElementPtrInst, CastInst, PHINode, SelectInst, FreezeInst,
             InsertValueInst, ExtractValueInst, InsertElementInst,
             ExtractElementInst, ShuffleVectorInst>(By);
}

static bool mayPointToStack(const Type *Ty) {
  if (Ty->isAggregateType())
    return any_of(Ty->subtypes(), mayPointToStack);
  return Ty->isPtrOrPtrVectorTy() &&
         is_contained({NativeSpaces.genericSpace(),
                       NativeSpaces.numberOf(Space::Private)},
                      Ty->getPointerAddressSpace());
}

void FrameGuard::follow(Use &U) {
  auto &By = *cast<Instruction>(U.getUser());
  if (passesAddressOn(U))
    Addresses.insert(&By);
  if (!isa<LoadInst>(By))
    return;
  Loads.insert(&By);

  // An alloca may hold the address of another. Later passes forward that store
  // to the load, or promote the alloca and select among its elements.
  auto MakesPointer = [](const User *Next) {
    return isa<IntToPtrInst>(Next) && mayPointToStack(Next->getType());
  };
  if (!mayPointToStack(By.getType()) && none_of(By.users(), MakesPointer))
    return;
  Addresses.insert(&By);
  if (const auto *Element =
          dyn_cast<GetElementPtrInst>(U->stripInBoundsConstantOffsets());
      Element && !Element->hasAllConstantIndices())
    guardUnlessDivergent(U);
}

void FrameGuard::guardUnlessDivergent(Use &U) {
  if (!isa<Constant>(U) && !Operands.reachesSource(*U))
    ToHide.insert(&U);
}

/// Whether a later pipeline could turn the phis of \p Join into scalar selects.
bool FrameGuard::mayBeDecidedByScalar(BasicBlock &Join) {
  auto [Known, IsNew] = DecidedByScalar.try_emplace(&Join);
  if (!IsNew)
    return Known->second;
  BasicBlock *IfTrue = nullptr;
  BasicBlock *IfFalse = nullptr;
  if (const ConditionalBranch *Fork = GetIfCondition(&Join, IfTrue, IfFalse))
    return Known->second = !Branches.reachesSource(*Fork);
  // More arms, as of a switch.
  return Known->second =
             Join.hasNPredecessorsOrMore(3) &&
             any_of(predecessors(&Join), [&](const BasicBlock *Arm) {
               const BasicBlock *Fork = Arm->getUniquePredecessor();
               return Fork && Arm->getSingleSuccessor() &&
                      !Branches.reachesSource(*Fork->getTerminator());
             });
}

/// Hides a select's condition, so that later passes still see its pointers. For
/// a phi it hides the incoming value, so that the branch stays scalar.
void FrameGuard::guardArm(Use &Arm) {
  auto *Phi = dyn_cast<PHINode>(Arm.getUser());
  if (!Phi)
    guardUnlessDivergent(Arm.getUser()->getOperandUse(0));
  else if (Phi->getIncomingBlock(Arm)->getTerminator() != Arm &&
           mayBeDecidedByScalar(*Phi->getParent()))
    ToHide.insert(&Arm);
}

/// Whether \p V may be an extended condition, which is then added as a carry.
static bool mayBeCarry(const Value &V, unsigned Depth = MaxFolded) {
  const auto *I = dyn_cast<Instruction>(&V);
  if (V.getType()->isIntegerTy(1))
    return !isa<Constant>(V);
  if (!I || !Depth)
    return false;
  if (isa<SelectInst>(I))
    return isa<Constant>(I->getOperand(1)) || isa<Constant>(I->getOperand(2));
  bool MayFold = isa<CastInst, FreezeInst>(I) || I->isBitwiseLogicOp() ||
                 I->getOpcode() == Instruction::Add ||
                 I->getOpcode() == Instruction::Sub;
  return MayFold && any_of(I->operand_values(), [&](const Value *Operand) {
           return mayBeCarry(*Operand, Depth - 1);
         });
}

void FrameGuard::guardUseOfAddress(Use &U) {
  auto &By = *cast<Instruction>(U.getUser());
  if (isa<SelectInst, PHINode>(By)) {
    guardArm(U);
    return;
  }
  if (isa<ExtractElementInst, InsertElementInst>(By)) {
    guardUnlessDivergent(*std::prev(By.op_end()));
  } else if (isa<GetElementPtrInst, BinaryOperator>(By)) {
    for (Use &Offset : By.operands())
      if (&Offset != &U && mayBeCarry(*Offset))
        guardUnlessDivergent(Offset);
  } else if (const auto *Cast = dyn_cast<AddrSpaceCastInst>(&By)) {
    // The cast selects on a null test, unless the back end sees the alloca.
    if (Cast->getDestAddressSpace() == NativeSpaces.genericSpace() &&
        !isa<AllocaInst, Argument, PHINode, SelectInst>(getUnderlyingObject(U)))
      guardUnlessDivergent(U);
  }
  if (BasicBlock *Next = By.getParent()->getSingleSuccessor())
    Joins.insert(Next);
}

static bool mayFoldIntoLoad(const Value &V) {
  const auto *I = dyn_cast<Instruction>(&V);
  return I && (isa<CastInst, FreezeInst, ExtractElementInst>(I) ||
               (I->isBinaryOp() && isa<Constant>(I->getOperand(1))));
}

/// The back end turns a select of two loads into a load of a selected address.
void FrameGuard::guardUseOfLoad(Value &Loaded) {
  Value *V = &Loaded;
  for (unsigned Folded = 0; Folded != MaxFolded && V->hasOneUse() &&
                            mayFoldIntoLoad(*V->user_back());
       ++Folded)
    V = V->user_back();
  if (!V->hasOneUse())
    return;
  Use &Arm = *V->use_begin();
  User &Merge = *Arm.getUser();
  bool IsSelect = isa<SelectInst>(Merge);
  if (IsSelect ? Arm.getOperandNo() == 0
               : !isa<PHINode>(Merge) || Merge.getNumOperands() != 2)
    return;

  Value *Other = Merge.getOperand((IsSelect ? 3 : 1) - Arm.getOperandNo());
  for (unsigned Folded = 0; Folded != MaxFolded && mayFoldIntoLoad(*Other);
       ++Folded)
    Other = cast<Instruction>(Other)->getOperand(0);
  if (isa<LoadInst>(Other) || Loads.contains(Other))
    guardArm(Arm);
}

void FrameGuard::guardCommonEnd(BasicBlock &Left, BasicBlock &Right) {
  for (auto [L, R] : drop_begin(zip(reverse(Left), reverse(Right)))) {
    if (!L.isSameOperationAs(&R,
                             Instruction::CompareIgnoringAlignment |
                                 Instruction::CompareUsingIntersectedAttrs) ||
        isa<PHINode>(L) || L.isLifetimeStartOrEnd() ||
        (isa<CallBase>(L) && cast<CallBase>(L).isInlineAsm()))
      return;
    bool IsGuarded = false;
    for (auto [First, Second] : zip(L.operands(), R.operands()))
      for (Use *Operand : {&First, &Second})
        if (First != Second && Addresses.contains(*Operand)) {
          ToHide.insert(Operand);
          IsGuarded = true;
        }
    // Nothing sinks past inline assembly.
    if (IsGuarded)
      return;
  }
}

/// SimplifyCFG may sink the common tail of two predecessors into \p Join, with
/// a select for an operand in which they differ.
void FrameGuard::guardCommonEnds(BasicBlock &Join) {
  if (!mayBeDecidedByScalar(Join))
    return;
  BasicBlock *Previous = nullptr;
  for (BasicBlock *Arm : predecessors(&Join)) {
    if (!Arm->getSingleSuccessor())
      continue;
    if (Previous)
      guardCommonEnd(*Previous, *Arm);
    Previous = Arm;
  }
}

void FrameGuard::run(GuardLog &Log) {
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
  for (size_t Next = 0; Next != Addresses.size(); ++Next) {
    for (Use &U : Addresses[Next]->uses()) {
      follow(U);
      guardUseOfAddress(U);
    }
  }
  for (Value *Loaded : Loads)
    guardUseOfLoad(*Loaded);
  for (BasicBlock *Join : Joins)
    guardCommonEnds(*Join);

  for (Use *U : ToHide) {
    if (!canBeHidden(**U) || isHidden(**U))
      continue;
    hideOperand(*U);
    Log.note(*cast<Instruction>(U->getUser()),
             "this may choose between addresses on the stack");
  }
}

void guardFrameAddressSelects(GuardedFunction &In, GuardLog &Log) {
  Function &F = In.F;
  if (F.getCallingConv() == CallingConv::AMDGPU_KERNEL)
    return;

  DivergenceSearch Lasting(In.target(), outlastsInlining);
  // The back end may still promote the alloca that a condition is loaded from.
  DivergenceSearch BeyondMemory(In.target(), [](const Value &Source) {
    return !isa<LoadInst>(Source) && outlastsInlining(Source);
  });
  FrameGuard Own(BeyondMemory, Lasting);
  for (AllocaInst *Variable : In.Allocas)
    Own.addAddress(*Variable);
  const Registers All = Registers::forOperands(*F.getParent());
  Registers Left = All;
  for (Argument &Param : F.args()) {
    Left.take(Param.getType());
    if (Param.hasByValAttr())
      Own.addAddress(Param);
    else if (Left.spillsMoreThan(All))
      Own.addLoad(Param);
  }
  Own.run(Log);

  // After inlining, a parameter may be the address of a caller's alloca.
  if (!mayBeInlined(F))
    return;
  FrameGuard OfCallers(Lasting, Lasting);
  for (Argument &Param : F.args())
    if (!Param.hasByValAttr() && mayPointToStack(Param.getType()))
      OfCallers.addAddress(Param);
  OfCallers.run(Log);
}

} // namespace attune
