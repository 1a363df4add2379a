#include "uniform/UniformContext.h"

#include "uniform/Frame.h"

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace attune {

Body::Body(const VersionGraph &Versions, const Version &Of, MakeInfo Make,
           StringRef DefaultChip)
    : Versions(Versions), Of(Of), Make(Make), DefaultChip(DefaultChip) {}

Body::~Body() = default;

const TargetTransformInfo &Body::target() {
  if (!Target)
    Target = std::make_unique<TargetTransformInfo>(Make(function()));
  return *Target;
}

const ScalarUnit &Body::scalarUnit() {
  if (!Unit)
    Unit.emplace(function(), DefaultChip);
  return *Unit;
}

const DominatorTree &Body::dominators() {
  if (!Dominators)
    Dominators = std::make_unique<DominatorTree>(function());
  return *Dominators;
}

const Screening &Body::screening() {
  if (!Screened)
    Screened = std::make_unique<Screening>(*this);
  return *Screened;
}

Frame &Body::frame() {
  if (!Stack)
    Stack = std::make_unique<Frame>(*this);
  return *Stack;
}

const Cycle *Body::loopOf(const BasicBlock *Block) {
  if (Block->isEntryBlock())
    return nullptr;
  if (!Loops) {
    Loops = std::make_unique<CycleInfo>();
    Loops->compute(function());
  }
  return Loops->getCycle(Block);
}

const BasicBlock &Body::beforeLatches(const Cycle &Loop) {
  const BasicBlock *&Last = BeforeLatches[&Loop];
  if (!Last)
    for (const BasicBlock *Latch : predecessors(Loop.getHeader()))
      if (Loop.contains(Latch))
        Last =
            Last ? dominators().findNearestCommonDominator(Last, Latch) : Latch;
  return *Last;
}

bool Body::inSameLoop(const Instruction &A, const Instruction &B) {
  return A.getParent() == B.getParent() ||
         loopOf(A.getParent()) == loopOf(B.getParent());
}

bool Body::leavesLoop(const BasicBlock *Definition, const BasicBlock *User) {
  const Cycle *Loop = Definition == User ? nullptr : loopOf(Definition);
  return Loop && !Loop->contains(User);
}

static bool isPassedToFunction(const Use &U) {
  const auto *Call = dyn_cast<CallBase>(U.getUser());
  return Call && definedCallee(*Call);
}

bool Body::mayBeAfterLoop(const Use &U) {
  const auto *Definition = dyn_cast<Instruction>(U);
  if (!Definition)
    return false;
  return isPassedToFunction(U)
             ? loopOf(Definition->getParent()) != nullptr
             : leavesLoop(Definition->getParent(),
                          cast<Instruction>(U.getUser())->getParent());
}

static const Function *exactCalleeOf(const Instruction &I) {
  const auto *Call = dyn_cast<CallInst>(&I);
  const Function *Callee = Call ? definedCallee(*Call) : nullptr;
  return Callee && Callee->hasExactDefinition() &&
                 !Callee->hasFnAttribute(Attribute::Naked)
             ? Callee
             : nullptr;
}

std::optional<Divergence> Body::judge(const Instruction &I) {
  std::optional<Divergence> Own;
  if (!exactCalleeOf(I))
    Own = ownDivergence(I, target());
  if (Own && *Own != Divergence::None)
    return Own;
  // There, nothing says which lanes run an instruction together.
  for (const Cycle *Loop = loopOf(I.getParent()); Loop;
       Loop = Loop->getParentCycle())
    if (!Loop->isReducible())
      return Divergence::IrreducibleLoop;
  return Own;
}

std::optional<Position> Body::positionOf(const Use &U) {
  if (!isa<Instruction, Argument>(U))
    return std::nullopt;
  if (mayBeUniform(U) && mayBeAfterLoop(U))
    return Position::operand(Of, U);
  return Position::value(&Of, *U);
}

UniformContext::UniformContext(const VersionGraph &Versions,
                               Body::MakeInfo Make, StringRef DefaultChip)
    : Versions(Versions) {
  for (const Version &V : Versions.originals())
    Bodies.emplace_back(Versions, V, Make, DefaultChip);
}

const Version *UniformContext::exactCallee(const Instruction &I) const {
  const Function *Callee = exactCalleeOf(I);
  return Callee ? Versions.exact(*Callee) : nullptr;
}

const ReturnedVariables &UniformContext::returnedVariables() {
  if (!Returned)
    Returned.emplace(*Bodies.front().function().getParent());
  return *Returned;
}

} // namespace attune
