#include "ir/Derivation.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace attune {

bool isPointerMask(const Value &V) {
  const auto *Call = dyn_cast<IntrinsicInst>(&V);
  return Call && Call->getIntrinsicID() == Intrinsic::ptrmask;
}

ArrayRef<Use> derivedFrom(const Value &V) {
  if (isa<GetElementPtrInst>(V) || isPointerMask(V))
    return {cast<User>(V).op_begin(), 1};
  if (const auto *Phi = dyn_cast<PHINode>(&V))
    return {Phi->op_begin(), Phi->op_end()};
  if (const auto *Select = dyn_cast<SelectInst>(&V))
    return {Select->op_begin() + 1, 2};
  return {};
}

SmallVector<const Use *, 2> returnedValuesOf(const Function &F) {
  SmallVector<const Use *, 2> Operands;
  for (const BasicBlock &Block : F)
    if (const auto *Return = dyn_cast<ReturnInst>(Block.getTerminator());
        Return && Return->getReturnValue())
      Operands.push_back(&Return->getOperandUse(0));
  return Operands;
}

constexpr unsigned MaxPhiOperands = 64;

/// The operand steps from \p V to a phi with many operands, capped at \p Most.
static unsigned distanceToWidePhi(const Value &V, unsigned Most) {
  const auto *I = dyn_cast<Instruction>(&V);
  if (!I || Most == 0)
    return Most;
  if (isa<PHINode>(I) && I->getNumOperands() > MaxPhiOperands)
    return 0;
  // computeKnownBits expands no further phi behind these.
  if (isa<LoadInst>(I) || (isa<CallBase>(I) && !isa<IntrinsicInst>(I)) ||
      (isa<PHINode>(I) && I->getNumOperands() > 2))
    return Most;
  unsigned Nearest = Most - 1;
  for (const Value *Operand : I->operand_values())
    Nearest = distanceToWidePhi(*Operand, Nearest);
  return Nearest + 1;
}

KnownBits knownBitsOf(const Value &V, const DataLayout &Layout) {
  // LLVM expands phis only below this depth, so reach any wide phi at it.
  constexpr unsigned SkipsPhis = MaxAnalysisRecursionDepth - 1;
  return computeKnownBits(&V, Layout, nullptr, nullptr, nullptr,
                          /*UseInstrInfo=*/true,
                          SkipsPhis - distanceToWidePhi(V, SkipsPhis));
}

/// Whether \p V has few paths of operands, as deep as LLVM's analyses look.
static bool hasFewPaths(const Value &V, unsigned &Left,
                        unsigned Depth = MaxAnalysisRecursionDepth) {
  const auto *I = dyn_cast<Instruction>(&V);
  if (!I || Depth == 0)
    return true;
  if (I->getNumOperands() > Left)
    return false;
  Left -= I->getNumOperands();
  return all_of(I->operand_values(), [&](const Value *Operand) {
    return hasFewPaths(*Operand, Left, Depth - 1);
  });
}

bool isWellDefined(const Value &V, bool MayBePoison) {
  constexpr unsigned MaxPaths = 512;
  unsigned Left = MaxPaths;
  if (!hasFewPaths(V, Left))
    return false;
  return MayBePoison ? isGuaranteedNotToBeUndef(&V)
                     : isGuaranteedNotToBeUndefOrPoison(&V);
}

static const Value *inBoundsSourceOf(const Value &Pointer) {
  if (const auto *GEP = dyn_cast<GEPOperator>(&Pointer))
    return GEP->isInBounds() ? GEP->getPointerOperand() : nullptr;
  if (const auto *Call = dyn_cast<CallBase>(&Pointer))
    return Call->getReturnedArgOperand();
  return isa<AddrSpaceCastOperator, BitCastOperator>(Pointer)
             ? cast<User>(Pointer).getOperand(0)
             : nullptr;
}

const Value &InBoundsBases::of(const Value &Pointer) {
  SmallVector<const Value *> Passed;
  const Value *Base = &Pointer;
  while (const Value *Source = Base->getType()->isPointerTy()
                                   ? inBoundsSourceOf(*Base)
                                   : nullptr) {
    // In unreachable code the walk may come back to a value, and ends there.
    auto [Entry, IsNew] = Known.try_emplace(Base, Base);
    if (!IsNew) {
      Base = Entry->second;
      break;
    }
    Passed.push_back(std::exchange(Base, Source));
  }
  for (const Value *Step : Passed)
    Known[Step] = Base;
  return *Base;
}

} // namespace attune
