#include "uniform/UniformContext.h"

#include "ir/Remarks.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace attune {

Body::Body(Stage &Owner, UniformContext &Others, const Version &Of)
    : Owner(Owner), Others(Others), Of(Of) {}

Body::~Body() = default;

const TargetTransformInfo &Body::target() {
  if (!Target)
    Target =
        std::make_unique<TargetTransformInfo>(Owner.targetInfo(function()));
  return *Target;
}

const ScalarUnit &Body::scalarUnit() {
  if (!Unit)
    Unit = gpu().scalarUnitOf(function());
  return *Unit;
}

const DominatorTree &Body::dominators() {
  if (!Dominators)
    Dominators = std::make_unique<DominatorTree>(function());
  return *Dominators;
}

const Screening &Body::screening() {
  if (!Screened)
    Screened = std::make_unique<Screening>(*this, Others);
  return *Screened;
}

const FlowGraph &Body::flow() {
  if (!Flow)
    Flow = std::make_unique<FlowGraph>(function());
  return *Flow;
}

const LoopForest &Body::loops() {
  if (!Loops)
    Loops = std::make_unique<LoopForest>(flow());
  return *Loops;
}

Deciders &Body::deciders() {
  if (!Search)
    Search = std::make_unique<Deciders>(loops(),
                                        Of.facts().Size + flow().numEdges());
  return *Search;
}

void Body::noteTooCostly() {
  if (!std::exchange(IsTooCostly, true))
    Owner.overBudget(function(), "the branches of " +
                                     describeValue(&function()) +
                                     " are too costly to analyze, so some of "
                                     "its phis count as divergent");
}

const LoopNode *Body::loopOf(const BasicBlock *Block) {
  return Block->isEntryBlock() ? nullptr : loops().loopOf(Block);
}

const BasicBlock &Body::beforeLatches(const LoopNode &Loop) {
  const BasicBlock *&Last = BeforeLatches[&Loop];
  if (Last)
    return *Last;
  for (const BasicBlock *Latch : predecessors(&Loop.header()))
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
  const LoopNode *Loop = Definition == User ? nullptr : loopOf(Definition);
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

const Version *Body::exactCalleeOf(const Instruction &I) const {
  const auto *Call = dyn_cast<CallInst>(&I);
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  return Callee ? Of.graph().exact(*Callee) : nullptr;
}

std::optional<Objection> Body::judge(const Instruction &I) {
  std::optional<Objection> Own;
  if (!exactCalleeOf(I))
    Own = ownDivergence(I, *this);
  if (Own && *Own)
    return Own;
  // In an irreducible loop, it is unspecified which lanes run together.
  if (const LoopNode *Loop = loopOf(I.getParent());
      Loop && Loop->isInIrreducible())
    return divergence::IrreducibleLoop;
  return Own;
}

std::optional<Position> Body::positionOf(const Use &U) {
  if (!isa<Instruction, Argument>(U))
    return std::nullopt;
  if (mayBeUniform(U) && mayBeAfterLoop(U))
    return Position::operand(Of, U);
  return Position::value(&Of, *U);
}

UniformContext::UniformContext(Stage &Owner) : Versions(Owner.versions()) {
  for (const Version &V : Versions.originals())
    Bodies.emplace_back(Owner, *this, V);
}

void UniformContext::screenFromKernelsDown() {
  BitVector Seen(Bodies.size());
  SmallVector<std::pair<const Version *, bool>> Work;
  for (const Version &Root : Versions.originals()) {
    for (Work.emplace_back(&Root, false); !Work.empty();) {
      auto [V, HasCallersDone] = Work.pop_back_val();
      if (HasCallersDone) {
        bodyOf(*V).screening();
      } else if (!Seen[V->number()] && !V->isFrozen()) {
        Seen.set(V->number());
        Work.emplace_back(V, true);
        for (const CallSite &Site : V->callers())
          Work.emplace_back(Site.Caller, false);
      }
    }
  }
}

} // namespace attune
