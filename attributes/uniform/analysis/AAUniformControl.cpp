#include "uniform/analysis/AAUniformControl.h"

#include "uniform/UniformContext.h"
#include "uniform/analysis/AAUniform.h"

#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace attune {

Position AAUniformControl::joinAt(const Version &In, const BasicBlock &Join) {
  return Position::value(&In, Join);
}

Position AAUniformControl::exitOf(const Version &In, const LoopNode &Loop) {
  return Position::value(&In, Loop.header()).withDetail(&Loop);
}

void AAUniformControl::follow(Attributor &A, Body &In, const Decision &By) {
  if (any_of(By.Branches, [&](const BasicBlock *Block) {
        return In.screening().isDivergentBranch(*Block->getTerminator());
      })) {
    State = Apart;
    return;
  }
  // The first operand of a conditional branch or a switch is its condition.
  for (const BasicBlock *Block : By.Branches)
    AAUniform::queryUse(A, In, Block->getTerminator()->getOperandUse(0));
  for (const LoopNode *Loop : By.Loops)
    A.query<AAUniformControl>(exitOf(In.version(), *Loop));
}

void AAUniformControl::initialize(Attributor &A) {
  const Position &At = position();
  Body &In = A.context<UniformContext>().bodyOf(*At.version());
  const auto *Loop = static_cast<const LoopNode *>(At.detail());
  // Lanes may have entered it at different blocks.
  if (Loop && !Loop->isReducible()) {
    State = Apart;
    return;
  }
  Deciders &Search = In.deciders();
  if (std::optional<Decision> By =
          Loop           ? Search.ofExit(*Loop)
          : At.isValue() ? Search.ofJoin(cast<BasicBlock>(At.value()))
                         : Search.ofReturns(In.function()))
    return follow(A, In, *By);
  State = Unknown;
  In.noteTooCostly();
}

Change AAUniformControl::update(Attributor & /*A*/, ChangedInputs Inputs) {
  auto Before = State;
  for (const Dependency *Input : Inputs) {
    if (const auto *Exit = Input->input().as<AAUniformControl>())
      State = std::max(State, Exit->State);
    else if (!Input->input<AAUniform>().isUniform())
      State = Apart;
  }
  return changedIf(State != Before);
}

} // namespace attune
