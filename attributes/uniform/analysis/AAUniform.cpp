#include "uniform/analysis/AAUniform.h"

#include "ir/Derivation.h"
#include "ir/Releases.h"
#include "uniform/analysis/AAUniformControl.h"
#include "uniform/analysis/LaterLoops.h"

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
  const Version &Callee = *position().version();
  if (!Callee.hasOnlyDirectCallers()) {
    // The target knows a kernel's parameters, and those that are `inreg`.
    if (stockUniformityOf(Param, bodyAt(A, position()).target()) ==
        StockUniformity::NeverUniform)
      Why = divergence::UnknownCaller;
    return;
  }
  // One screened-out operand decides, so the others need no analysis. Remarks
  // need all that are screened out: one may just cycle back to this parameter.
  bool IsDecided = any_of(Callee.callers(), [&](const CallSite &Site) {
    return !A.context<UniformContext>()
                .bodyOf(*Site.Caller)
                .mayBeUniform(Site.call().getArgOperand(Param.getArgNo()));
  });
  if (IsDecided)
    Why = divergence::Inherited;
  auto Follow = [&](const Crossing &Source) {
    Body &Caller = bodyAt(A, Source.At);
    const Use &Operand = Source.At.operand();
    if (IsDecided && Caller.mayBeUniform(Operand))
      return;
    queryUse(A, Caller, Operand);
    if (!IsDecided && mayJoinCallersLoop(Operand, Caller))
      A.postpone();
  };
  if (Callee.graph().forEachSource(position(), Follow))
    Why = divergence::PassedInMemory;
}

/// False for the header phi of a loop with one latch: lanes arrive together.
static bool dependsOnControlFlow(const PHINode &Phi, Body &In) {
  const LoopNode *Loop = In.loopOf(Phi.getParent());
  bool IsPlainLoop = Loop && &Loop->header() == Phi.getParent() &&
                     Phi.getNumIncomingValues() == 2;
  return !IsPlainLoop && !Phi.hasConstantValue();
}

/// \p I is known to be divergent. The queries only let remarks trace the cause.
void AAUniform::initializeScreenedOut(Attributor &A, const Instruction &I) {
  Body &In = bodyAt(A, position());
  Why = ownDivergence(I, In).value_or(Objection());
  if (!isUniform())
    return;
  const auto *Phi = dyn_cast<PHINode>(&I);
  if (Phi && In.screening().joinsDivergentArms(*Phi)) {
    Why = divergence::DivergentJoin;
    return;
  }
  Why = divergence::Inherited;
  for (const Use &Operand : I.operands()) {
    if (In.mayBeUniform(Operand))
      continue;
    queryUse(A, In, Operand);
    // A phi needs all its divergent inputs: one may just cycle back to it.
    if (!Phi)
      break;
  }
}

void AAUniform::initializeInstruction(Attributor &A, const Instruction &I) {
  Body &In = bodyAt(A, position());
  if (!In.mayBeUniform(&I))
    return initializeScreenedOut(A, I);
  if (std::optional<Objection> Own = In.judge(I)) {
    Why = *Own;
    return;
  }
  if (const Version *Callee = In.exactCalleeOf(I)) {
    A.query<AAUniform>(Position::result(*Callee));
    return;
  }
  for (const Use &Operand : I.operands())
    queryUse(A, In, Operand);
  if (const auto *Phi = dyn_cast<PHINode>(&I);
      Phi && dependsOnControlFlow(*Phi, In))
    A.postpone();
}

void AAUniform::initializeResult(Attributor &A) {
  Body &In = bodyAt(A, position());
  const Value *Previous = nullptr;
  for (const Use *Returned : returnedValuesOf(In.function())) {
    queryUse(A, In, *Returned);
    if (Previous && Previous != *Returned)
      A.postpone();
    Previous = *Returned;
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

Objection AAUniform::causeIn(const AAUniformControl &Control) const {
  if (Control.staysTogether())
    return {};
  if (Control.gaveUp())
    return divergence::OutOfBudget;
  if (position().kind() == Position::Kind::Result)
    return divergence::DivergentReturn;
  return position().isValue() ? divergence::DivergentJoin
                              : divergence::DivergentExit;
}

/// Asks about each loop that lanes may have left between a definition and its
/// use \p U, now or after later passes.
void AAUniform::queryLoopsLeft(Attributor &A, const Use &U) {
  Body &In = bodyAt(A, position());
  const BasicBlock *Block = cast<Instruction>(U.getUser())->getParent();
  for (const LoopNode *Loop = In.loopOf(cast<Instruction>(U)->getParent());
       Loop; Loop = Loop->parent()) {
    if (!In.deciders().spend(1)) {
      Why = divergence::OutOfBudget;
      return In.noteTooCostly();
    }
    if (!Loop->contains(Block) || mayMoveToExit(U, *Loop, In))
      A.query<AAUniformControl>(AAUniformControl::exitOf(In.version(), *Loop));
  }
}

/// The postponed update: the operands have settled as uniform. What is left is
/// control flow, whose answer arrives with the next update, or for a parameter,
/// that `mayJoinCallersLoop` held at a call.
void AAUniform::updatePostponed(Attributor &A) {
  const Position &At = position();
  if (At.kind() == Position::Kind::Parameter)
    Why = divergence::MayBeCalledInLoop;
  else if (At.kind() == Position::Kind::Operand)
    queryLoopsLeft(A, At.operand());
  else if (At.kind() == Position::Kind::Result)
    A.query<AAUniformControl>(At);
  else
    A.query<AAUniformControl>(AAUniformControl::joinAt(
        *At.version(), *cast<PHINode>(At.value()).getParent()));
}

Objection AAUniform::causeIn(const Dependency &Input) const {
  if (const auto *Control = Input.input().as<AAUniformControl>())
    return causeIn(*Control);
  return Input.input<AAUniform>().isUniform() ? Objection()
                                              : divergence::Inherited;
}

Change AAUniform::update(Attributor &A, ChangedInputs Inputs) {
  if (!isUniform())
    return Change::No;
  if (Inputs.empty())
    updatePostponed(A);
  for (const Dependency *Input : Inputs)
    if (isUniform())
      Why = causeIn(*Input);
  return changedIf(!isUniform());
}

void AAUniform::giveUp(Attributor & /*A*/) {
  if (isUniform())
    Why = divergence::OutOfBudget;
}

} // namespace attune
