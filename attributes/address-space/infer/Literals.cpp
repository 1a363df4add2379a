#include "address-space/infer/Literals.h"

#include "attune/CallGraph.h"

#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace attune {

/// From a parameter to an index or a condition.
constexpr size_t MaxSteps = 4;

/// The one operand of \p I that is no literal, from number \p First on.
static const Value *onlyVariableOf(const Instruction &I, unsigned First = 0) {
  return find_singleton<const Value>(
      drop_begin(I.operand_values(), First), [](const Value *Operand, bool) {
        return isa<ConstantInt>(Operand) ? nullptr : Operand;
      });
}

/// Also collects the \p Steps that lead there, the last one first.
static const Argument *
parameterThatPicks(const Value &Pointer,
                   SmallVectorImpl<const Instruction *> &Steps) {
  const Value *Choice = nullptr;
  if (const auto *Select = dyn_cast<SelectInst>(&Pointer))
    Choice = Select->getCondition();
  else if (const auto *GEP = dyn_cast<GetElementPtrInst>(&Pointer))
    Choice = onlyVariableOf(*GEP, 1);
  while (Choice && Steps.size() != MaxSteps &&
         isa<CastInst, BinaryOperator, ICmpInst>(Choice)) {
    Steps.push_back(cast<Instruction>(Choice));
    Choice = onlyVariableOf(*Steps.back());
  }
  return Choice && Choice->getType()->isIntegerTy() ? dyn_cast<Argument>(Choice)
                                                    : nullptr;
}

const Argument *parameterThatPicks(const Value &Pointer) {
  SmallVector<const Instruction *, MaxSteps> Steps;
  return parameterThatPicks(Pointer, Steps);
}

static const ConstantInt *commonLiteral(const Version &In,
                                        const Argument &Param) {
  auto Operands = map_range(In.callers(), [&](const CallSite &Site) {
    return Site.call().getArgOperand(Param.getArgNo());
  });
  return In.hasOnlyDirectCallers() && !Operands.empty() && all_equal(Operands)
             ? dyn_cast<ConstantInt>(*Operands.begin())
             : nullptr;
}

const ConstantInt *Literals::choiceOf(const Version *In, const Value &Pointer) {
  SmallVector<const Instruction *, MaxSteps> Steps;
  const Argument *Param = parameterThatPicks(Pointer, Steps);
  if (!Param)
    return nullptr;
  auto [Known, IsNew] = Passed.try_emplace({In, Param});
  if (IsNew)
    Known->second = commonLiteral(*In, *Param);

  Constant *Choice = const_cast<ConstantInt *>(Known->second);
  for (const Instruction *Step : reverse(Steps)) {
    if (!Choice)
      break;
    SmallVector<Constant *, 2> Operands;
    for (const Use &Operand : Step->operands())
      Operands.push_back(isa<ConstantInt>(Operand) ? cast<Constant>(Operand)
                                                   : Choice);
    Choice = ConstantFoldInstOperands(Step, Operands, Step->getDataLayout());
  }
  return Choice && Choice->getType()->isIntegerTy()
             ? dyn_cast<ConstantInt>(Choice)
             : nullptr;
}

} // namespace attune
