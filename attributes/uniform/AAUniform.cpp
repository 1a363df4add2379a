#include "uniform/AAUniform.h"

#include "uniform/AAUniformControl.h"
#include "uniform/LaterLoops.h"

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace attune {

static Body &bodyAt(const Attributor &A, const Position &At) {
  return A.context<UniformContext>().bodyOf(*At.version());
}

void AAUniform::queryUse(Attributor &A, Body &In, const Use &U,
                         uint32_t Label) {
  if (std::optional<Position> At = In.positionOf(U))
    A.query<AAUniform>(*At, Label);
}

void AAUniform::initializeParameter(Attributor &A, const Argument &Param) {
  auto &Context = A.context<UniformContext>();
  const Version &Callee = *position().version();
  if (Callee.hasUnknownCallers() || !Callee.callbacks().empty()) {
    // The target knows a kernel's parameters, and those that are `inreg`.
    if (Context.bodyOf(Callee).target().getInstructionUniformity(&Param) ==
        InstructionUniformity::NeverUniform)
      Why = Divergence::UnknownCaller;
    return;
  }
  if (Param.hasPassPointeeByValueCopyAttr()) {
    Why = Divergence::PassedInMemory;
    return;
  }
  for (const CallSite &Site : Callee.callers()) {
    Body &Caller = Context.bodyOf(*Site.Caller);
    const Use &Operand = Site.call().getArgOperandUse(Param.getArgNo());
    queryUse(A, Caller, Operand);
    if (!Caller.mayBeUniform(Operand))
      return;
    if (mayJoinCallersLoop(Operand, Caller))
      A.postpone();
  }
}

/// Lanes enter a loop together, and come back together if it has one back edge.
static bool mayTellPathsApart(const PHINode &Phi, Body &In) {
  const Cycle *Loop = In.loopOf(Phi.getParent());
  bool IsPlainLoop = Loop && Loop->getHeader() == Phi.getParent() &&
                     Phi.getNumIncomingValues() == 2;
  return !IsPlainLoop && !Phi.hasConstantValue();
}

/// It queries only what leads to the cause.
void AAUniform::initializeScreenedOut(Attributor &A, const Instruction &I) {
  Body &In = bodyAt(A, position());
  Why = ownDivergence(I, In).value_or(Divergence::None);
  if (!isUniform())
    return;
  const auto *Phi = dyn_cast<PHINode>(&I);
  if (Phi && In.screening().joinsDivergentArms(*Phi)) {
    Why = Divergence::DivergentJoin;
    return;
  }
  Why = Divergence::Inherited;
  for (const Use &Operand : I.operands()) {
    if (In.mayBeUniform(Operand))
      continue;
    queryUse(A, In, Operand);
    // One arm of a phi may only lead back to it.
    if (!Phi)
      break;
  }
}

void AAUniform::initializeInstruction(Attributor &A, const Instruction &I) {
  Body &In = bodyAt(A, position());
  if (!In.mayBeUniform(&I))
    return initializeScreenedOut(A, I);
  if (std::optional<Divergence> Own = In.judge(I)) {
    Why = *Own;
    return;
  }
  if (const Version *Callee = A.context<UniformContext>().exactCallee(I)) {
    A.query<AAUniform>(Position::result(*Callee));
    return;
  }
  for (const Use &Operand : I.operands())
    queryUse(A, In, Operand);
  if (const auto *Phi = dyn_cast<PHINode>(&I);
      Phi && mayTellPathsApart(*Phi, In))
    A.postpone();
}

void AAUniform::initializeResult(Attributor &A) {
  Body &In = bodyAt(A, position());
  const Value *Previous = nullptr;
  for (const BasicBlock &Block : In.function()) {
    const auto *Return = dyn_cast<ReturnInst>(Block.getTerminator());
    if (!Return)
      continue;
    queryUse(A, In, Return->getOperandUse(0));
    if (Previous && Previous != Return->getReturnValue())
      A.postpone();
    Previous = Return->getReturnValue();
  }
}

void AAUniform::initialize(Attributor &A) {
  const Position &At = position();
  if (At.kind() == Position::Kind::Result) {
    initializeResult(A);
  } else if (At.kind() == Position::Kind::Operand) {
    A.query<AAUniform>(Position::value(At.version(), *At.operand()));
    A.postpone();
  } else if (const auto *Param = dyn_cast<Argument>(&At.value())) {
    initializeParameter(A, *Param);
  } else {
    initializeInstruction(A, cast<Instruction>(At.value()));
  }
}

Divergence AAUniform::causeIn(const AAUniformControl &Control) const {
  const Position &At = position();
  if (Control.gaveUp())
    return Divergence::OutOfBudget;
  if (At.kind() == Position::Kind::Result)
    return Control.returnsTogether() ? Divergence::None
                                     : Divergence::DivergentReturn;
  if (At.kind() == Position::Kind::Operand)
    return Control.isUniform(At.operand()) ? Divergence::None
                                           : Divergence::DivergentExit;
  return Control.isUniform(cast<PHINode>(At.value()))
             ? Divergence::None
             : Divergence::DivergentJoin;
}

Change AAUniform::update(Attributor &A, ChangedInputs Inputs) {
  if (!isUniform())
    return Change::No;
  // The postponed update: the operands have settled, and are uniform.
  if (Inputs.empty() && position().kind() == Position::Kind::Parameter) {
    Why = Divergence::MayBeCalledInLoop;
    return Change::Yes;
  }
  if (Inputs.empty())
    A.query<AAUniformControl>(Position::function(*position().version()));

  for (const Dependency *Changed : Inputs) {
    if (const auto *Control = Changed->input().as<AAUniformControl>())
      Why = causeIn(*Control);
    else if (!Changed->input<AAUniform>().isUniform())
      Why = Divergence::Inherited;
    if (!isUniform())
      return Change::Yes;
  }
  return Change::No;
}

void AAUniform::giveUp(Attributor & /*A*/) {
  if (isUniform())
    Why = Divergence::OutOfBudget;
}

} // namespace attune
