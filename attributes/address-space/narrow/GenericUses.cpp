#include "address-space/narrow/GenericUses.h"

#include "address-space/narrow/CopyUses.h"
#include "callgraph/FunctionFacts.h"
#include "ir/Derivation.h"
#include "ir/Preload.h"
#include "ir/Releases.h"
#include "target/GpuTarget.h"

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

constexpr unsigned MaxSplitArms = 4;

static SmallVector<int, 2> addressOperandsOf(const IntrinsicInst &Call,
                                             const GpuTarget &Target) {
  if (isa<MemTransferInst>(Call))
    return {0, 1};
  if (isa<MemSetInst>(Call))
    return {0};
  switch (Call.getIntrinsicID()) {
  case Intrinsic::masked_load:
  case Intrinsic::masked_gather:
  case Intrinsic::prefetch:
    return {0};
  case Intrinsic::masked_store:
  case Intrinsic::masked_scatter:
    return {1};
  default:
    break;
  }
  SmallVector<int, 2> Numbers;
  if (Target.info().collectFlatAddressOperands(Numbers, Call.getIntrinsicID()))
    return Numbers;
  bool Accesses = Call.getCalledFunction()->isTargetIntrinsic() ||
                  isa<MemSetPatternInst>(Call);
  for (const Use &Operand : Call.args())
    if (Accesses && Call.mayReadOrWriteMemory() &&
        !Call.doesNotAccessMemory(Operand.getOperandNo()) &&
        !(isa<MemSetPatternInst>(Call) && Operand.getOperandNo()))
      Numbers.push_back(Operand.getOperandNo());
  return Numbers;
}

static bool isRoundTripRisk(const Instruction &I) {
  if (const auto *GEP = dyn_cast<GetElementPtrInst>(&I);
      GEP && !GEP->isInBounds())
    return true;
  if (isa<IntToPtrInst>(I))
    return isa<PtrToIntInst>(I.getOperand(0));
  if (isa<CallInst>(I))
    return !derivedFrom(I).empty();
  return any_of(derivedFrom(I), [](const Use &U) {
    return isa<UndefValue>(U) ||
           (isa<Constant>(U) && cast<Constant>(U)->isNullValue());
  });
}

/// The back end sees the space of an alloca, and of a cast in the call's block.
void GenericUses::addByValOperands(const CallBase &Call,
                                   const GpuTarget &Target) {
  for (const Use &Operand : Call.args()) {
    if (!isByValOperand(Operand) ||
        !Target.isGenericPointer(Operand->getType()) ||
        isa<AllocaInst>(Operand) || Call.isMustTailCall())
      continue;
    const auto *Param = dyn_cast<Argument>(Operand);
    const auto *Cast = dyn_cast<AddrSpaceCastInst>(Operand);
    if (Param && Param->hasByValAttr()) {
      if (!Call.getParent()->isEntryBlock())
        ForwardedByVal.insert(Param);
    } else if (!isa<Constant>(Operand) &&
               (!Cast || Cast->getParent() != Call.getParent())) {
      Addresses.push_back(&Operand);
    }
  }
}

/// If so, the back end reads \p Param in place, without taking its address.
static bool isOnlyReadAtFixedOffsets(const Argument &Param) {
  bool OnlyRead = true;
  walkUses(Param, [&](const Use &U) {
    const User *Next = U.getUser();
    const auto *GEP = dyn_cast<GetElementPtrInst>(Next);
    if (isa<AddrSpaceCastInst>(Next) || (GEP && GEP->hasAllConstantIndices()))
      return true;
    OnlyRead &= isa<LoadInst>(Next) || isByValOperand(U) ||
                (isa<MemCpyInst>(Next) && U.getOperandNo() == 1);
    return false;
  });
  return OnlyRead;
}

void GenericUses::addObjects(const Function &F, CopyUsesCache &Objects) {
  ForwardedByVal.remove_if(
      [](const Argument *Param) { return isOnlyReadAtFixedOffsets(*Param); });
  for (const Argument &Param : F.args())
    if (Objects.isBestLeftToBackEnd(Param) && !ForwardedByVal.contains(&Param))
      LeftToBackEnd.insert(&Param);
  for (const AllocaInst *Variable : Allocas)
    if (Objects.isBestLeftToBackEnd(*Variable))
      LeftToBackEnd.insert(Variable);
}

static bool canLoadOnEachEdge(const PHINode &Phi) {
  return Phi.getNumIncomingValues() <= MaxSplitArms &&
         all_of(Phi.blocks(), [&](const BasicBlock *From) {
           return isBranch(*From->getTerminator()) &&
                  count(Phi.blocks(), From) == 1;
         });
}

const Value &mergeUnder(const Use &Address) {
  const auto *Field = dyn_cast<GetElementPtrInst>(Address);
  return Field && Field->hasAllConstantIndices() &&
                 isa<PHINode>(Field->getPointerOperand())
             ? *Field->getPointerOperand()
             : *Address;
}

void GenericUses::addSplittableLoads(const BasicBlock &Block) {
  SmallVector<const Instruction *> OfSelects;
  bool IsAtTop = true;
  for (const Instruction &I : Block) {
    // Splitting an earlier select's load would move these out of their block.
    if (isa<AllocaInst, ConvergenceControlInst>(I))
      OfSelects.clear();
    const auto *Load = dyn_cast<LoadInst>(&I);
    if (Load && Load->isSimple() && Load->getPointerOperand()->hasOneUse() &&
        !Load->getType()->isPtrOrPtrVectorTy()) {
      const auto *Phi = dyn_cast<PHINode>(&mergeUnder(Load->getOperandUse(0)));
      if (isa<SelectInst>(Load->getPointerOperand()))
        OfSelects.push_back(Load);
      else if (Phi && Phi->hasOneUse() && IsAtTop &&
               Phi->getParent() == &Block && canLoadOnEachEdge(*Phi))
        Splittable.insert(Load);
    }
    IsAtTop &= !I.mayHaveSideEffects();
  }
  Splittable.insert_range(OfSelects);
}

void GenericUses::add(const Instruction &I, const GpuTarget &Target) {
  auto Add = [&](SmallVectorImpl<const Use *> &To, const Use &U) {
    if (Target.isGenericPointer(U->getType()))
      To.push_back(&U);
  };
  if (isa<LoadInst, AtomicRMWInst, AtomicCmpXchgInst>(I)) {
    Add(Addresses, I.getOperandUse(0));
  } else if (const auto *Store = dyn_cast<StoreInst>(&I)) {
    Add(Addresses, I.getOperandUse(StoreInst::getPointerOperandIndex()));
    if (Target.isScalarGenericPointer(Store->getValueOperand()->getType()))
      Stored.push_back(&I.getOperandUse(0));
  } else if (const auto *Variable = dyn_cast<AllocaInst>(&I)) {
    Allocas.push_back(Variable);
  } else if (const auto *Compare = dyn_cast<ICmpInst>(&I)) {
    if (Target.isGenericPointer(Compare->getOperand(0)->getType()))
      Comparisons.push_back(Compare);
  } else if (Target.isGenericPointer(I.getType()) && isRoundTripRisk(I)) {
    RoundTripRisks.push_back(&I);
  } else if (const auto *Known = dyn_cast<IntrinsicInst>(&I)) {
    if (Target.spaceTestedBy(I))
      Add(Tested, I.getOperandUse(0));
    else if (any_of(Known->getFunctionType()->params(), [&](const Type *Ty) {
               return Target.isGenericPointer(Ty);
             }))
      for (int Number : addressOperandsOf(*Known, Target))
        Add(Addresses, I.getOperandUse(Number));
  } else if (const auto *Call = dyn_cast<CallBase>(&I)) {
    if (Call->isIndirectCall())
      Add(Called, Call->getCalledOperandUse());
    if (Target.readsByValAtCall())
      addByValOperands(*Call, Target);
  }
}

GenericUses::GenericUses(const FunctionFacts &Of, const GpuTarget &Target,
                         CopyUsesCache &Objects) {
  forEachBlockOf(Of.WithPointers, [&](ArrayRef<const Instruction *> InBlock) {
    size_t Before = Addresses.size();
    for (const Instruction *I : InBlock)
      add(*I, Target);
    if (any_of(drop_begin(Addresses, Before), [](const Use *Address) {
          return isa<PHINode, SelectInst>(mergeUnder(*Address));
        }))
      addSplittableLoads(*InBlock.front()->getParent());
  });
  if (Target.hasGenericAllocas())
    addObjects(*Of.Body, Objects);
}

} // namespace attune
