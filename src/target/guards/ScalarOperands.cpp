// A guard may hide a value that is in fact uniform, even in another module. An
// operand that must be in SGPRs would then no longer compile, so it goes
// through readfirstlane. That emits no code if the value is scalar anyway.

#include "target/guards/Guards.h"
#include "target/guards/Hiding.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace llvm;

namespace attune {

/// The operands with the constraint `s`, or tied to an output that has it.
static SmallVector<Use *> scalarOperandsOf(CallBase &Call,
                                           const InlineAsm &Asm) {
  SmallVector<Use *> Operands;
  InlineAsm::ConstraintInfoVector Constraints = Asm.ParseConstraints();
  auto IsScalar = [](const InlineAsm::ConstraintInfo &Constraint) {
    return Constraint.Codes.size() == 1 && !Constraint.isIndirect &&
           (Constraint.Codes[0] == "s" ||
            StringRef(Constraint.Codes[0]).starts_with("{s"));
  };
  unsigned Number = 0;
  for (auto [Index, Constraint] : enumerate(Constraints)) {
    if (!Constraint.hasArg())
      continue;
    auto IsOwnOutput = [&, Index = Index](const auto &Output) {
      return std::cmp_equal(Output.MatchingInput, Index) && IsScalar(Output);
    };
    if (IsScalar(Constraint) || any_of(Constraints, IsOwnOutput))
      Operands.push_back(&Call.getArgOperandUse(Number));
    ++Number;
  }
  return Operands;
}

static bool insertReadFirstLane(Use &Operand) {
  auto &Call = *cast<CallBase>(Operand.getUser());
  const auto *Source = dyn_cast<CallBase>(Operand);
  if (isa<Constant>(Operand) ||
      !fitsVectorRegisters(Operand->getType(), Call.getDataLayout()) ||
      (Source && Source->getIntrinsicID() == Intrinsic::amdgcn_readfirstlane) ||
      Call.countOperandBundlesOfType(LLVMContext::OB_convergencectrl))
    return false;
  Operand = IRBuilder<>(&Call).CreateIntrinsic(Intrinsic::amdgcn_readfirstlane,
                                               {Operand->getType()}, {Operand});
  Call.getFunction()->setConvergent();
  return true;
}

bool restoreScalarOperands(GuardedFunction &In, bool IsGuarded) {
  if (In.ScalarCalls.empty())
    return false;
  DivergenceSearch Hidden(In.target(), isHidden);
  DivergenceSearch FromElsewhere(In.target(), [](const Value &Source) {
    return !outlastsInlining(Source);
  });
  bool Changed = false;
  for (CallBase *Call : In.ScalarCalls) {
    if (const auto *Asm = dyn_cast<InlineAsm>(Call->getCalledOperand())) {
      for (Use *Operand : scalarOperandsOf(*Call, *Asm))
        if (IsGuarded || FromElsewhere.reachesSource(**Operand))
          Changed |= insertReadFirstLane(*Operand);
      continue;
    }
    for (Use &Operand : Call->args())
      if (IsGuarded &&
          Call->paramHasAttr(Operand.getOperandNo(), Attribute::InReg) &&
          Hidden.reachesSource(*Operand))
        Changed |= insertReadFirstLane(Operand);
  }
  return Changed;
}

} // namespace attune
