#include "uniform/analysis/Divergence.h"

#include "ir/Derivation.h"
#include "ir/Releases.h"
#include "target/Space.h"
#include "uniform/UniformContext.h"

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

constexpr std::optional<Objection> AsItsOperands;
constexpr Objection Uniform;

static std::optional<Objection> ofIntrinsic(const IntrinsicInst &Call,
                                            StockUniformity Stock,
                                            const GpuTarget &Gpu) {
  if (Stock == StockUniformity::AlwaysUniform || Gpu.readsUniformRegister(Call))
    return Uniform;
  // This also covers `Defect::UniformMaskedLoad`.
  const Function &Callee = *Call.getCalledFunction();
  if (!Callee.doesNotAccessMemory())
    return divergence::LaneMemory;
  if (Callee.isConvergent())
    return divergence::LaneIntrinsic;
  // NVPTX's TTI reports every call as divergent, even `smax`.
  bool IsArithmetic = Callee.isTargetIntrinsic()
                          ? Stock == StockUniformity::Default
                          : Callee.isSpeculatable();
  return IsArithmetic ? AsItsOperands : divergence::LaneIntrinsic;
}

/// LLVM ignores the undef inputs of a phi whose other inputs agree. But a lane
/// that took such an edge holds garbage, and readfirstlane may pick that lane.
static bool isPartlyUndefined(const PHINode &Phi) {
  return Phi.hasConstantOrUndefValue() &&
         any_of(Phi.incoming_values(), IsaPred<UndefValue>);
}

/// TTI knows that the high bits of a lane id are uniform, but its answer is
/// only sound for a constant mask: see `Defect::UniformLaneMask`.
static bool masksIntrinsicByConstant(const Instruction &I) {
  return isa<BinaryOperator>(I) && isa<ConstantInt>(I.getOperand(1)) &&
         isa<IntrinsicInst>(I.getOperand(0));
}

bool changesWithTime(const Instruction &I) {
  if (const auto *Load = dyn_cast<LoadInst>(&I))
    return Load->getPointerAddressSpace() !=
               NativeSpaces.numberOf(Space::Constant) &&
           !Load->hasMetadata(LLVMContext::MD_invariant_load);
  const auto *Call = dyn_cast<CallBase>(&I);
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  return Call &&
         (!Callee || !Callee->doesNotAccessMemory() || Callee->isConvergent());
}

bool mayHideDivergence(const Instruction &I) {
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I))
    return Call->getCalledFunction()->isTargetIntrinsic();
  return isa<CallInst>(I) || masksIntrinsicByConstant(I);
}

std::optional<Objection> ownDivergence(const Instruction &I, Body &In) {
  StockUniformity Stock = stockUniformityOf(I, In.target());
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I))
    return ofIntrinsic(*Call, Stock, In.gpu());
  if (isa<CallBase>(I) && cast<CallBase>(I).getCalledFunction())
    return divergence::UnknownCallee;
  if (isa<CallBase>(I) || I.isEHPad())
    return divergence::IndirectCall;
  if (I.isAtomic() || I.isVolatile())
    return divergence::Atomic;
  if (isa<VAArgInst>(I))
    return divergence::LaneMemory;
  if (Stock == StockUniformity::NeverUniform ||
      Stock == StockUniformity::Custom)
    return isa<LoadInst>(I) ? divergence::LaneMemory
                            : divergence::LaneOperation;

  if (Stock == StockUniformity::AlwaysUniform && masksIntrinsicByConstant(I))
    return Uniform;
  if (const auto *Phi = dyn_cast<PHINode>(&I); Phi && isPartlyUndefined(*Phi))
    return divergence::Undefined;
  // A freeze of undef or poison may pick a different value in each lane.
  if (isa<FreezeInst>(I) && !isWellDefined(*I.getOperand(0)))
    return divergence::Undefined;
  return AsItsOperands;
}

} // namespace attune
