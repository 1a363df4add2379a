// The back end acts on what LLVM calls uniform before it gives each loop one
// exit: it adds one lane's operand of an atomic for all lanes, and folds away
// ballots and `readlane`. UniformityDefects.h shows the loops after which those
// answers are wrong.
//
// Where lanes leave such a loop apart, whatever it passes on is hidden. That is
// divergent in truth, and so in a vector register anyway.

#include "target/UniformityDefects.h"
#include "target/guards/Guard.h"
#include "target/guards/Hiding.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/CycleAnalysis.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/PassInstrumentation.h"

using namespace llvm;

namespace attune {

/// LLVM's analysis is quadratic in early exits, and recurses for each level of
/// loops. Beyond these, all lanes are taken to leave apart.
constexpr size_t MaxBlocksAnalyzed = 2048;
constexpr unsigned MaxDepthAnalyzed = 256;
constexpr unsigned MaxAnalyses = 4;

/// The blocks after an exit that a later pass may fold into the next.
constexpr unsigned MaxBlocksToJoin = 8;

namespace {

/// A loop with an early exit, and what LLVM may misjudge after it.
struct Suspect {
  const Cycle *Loop;
  SmallVector<const BasicBlock *, 4> Deciding;
  /// The phis that merge two exits, or take a value of the loop.
  SmallVector<PHINode *, 2> Phis = {};
  /// The other uses of its values.
  SmallVector<Use *, 2> Uses = {};
};

class LoopExitGuard {
public:
  LoopExitGuard(GuardedFunction &In, GuardLog &Log);
  void run();

private:
  using BranchTest = function_ref<bool(const BasicBlock &)>;

  void findSuspects();
  void addJoins(Suspect &Of);
  void addUsesAfter(Suspect &Of, BasicBlock &Block);
  bool mayLookUniform(const Instruction &I);
  bool guardThoseLeftApart(BranchTest IsDivergent);

  GuardedFunction &In;
  GuardLog &Log;
  FunctionAnalysisManager Analyses;
  std::optional<DivergenceSearch> Lasting;
  std::vector<Suspect> Suspects;
  unsigned Depth = 0;
};

} // namespace

LoopExitGuard::LoopExitGuard(GuardedFunction &In, GuardLog &Log)
    : In(In), Log(Log) {
  Analyses.registerPass([] { return PassInstrumentationAnalysis(); });
  Analyses.registerPass([] { return DominatorTreeAnalysis(); });
  Analyses.registerPass([] { return CycleAnalysis(); });
  Analyses.registerPass([&] {
    return TargetIRAnalysis(
        [&In](const Function &) { return In.MakeInfo(In.F); });
  });
}

bool LoopExitGuard::mayLookUniform(const Instruction &I) {
  if (!Lasting)
    Lasting.emplace(In.target(), outlastsInlining);
  return canBeHidden(I) && !isa<AllocaInst>(I) && !Lasting->reachesSource(I);
}

void LoopExitGuard::addJoins(Suspect &Of) {
  SmallDenseMap<const BasicBlock *, unsigned, 8> Arrivals;
  auto Follow = [&](BasicBlock *Block) {
    for (unsigned Step = 0; Block && Step != MaxBlocksToJoin; ++Step) {
      unsigned Count = ++Arrivals[Block];
      if (Count == 2)
        for (PHINode &Phi : Block->phis())
          if (!Phi.hasConstantValue() && mayLookUniform(Phi))
            Of.Phis.push_back(&Phi);
      Block = Count == 1 ? Block->getSingleSuccessor() : nullptr;
      if (Block && Of.Loop->contains(Block))
        return;
    }
  };
  for (const BasicBlock *Block : Of.Deciding)
    for (BasicBlock *Exit : successors(const_cast<BasicBlock *>(Block)))
      if (!Of.Loop->contains(Exit))
        Follow(Exit);
}

void LoopExitGuard::addUsesAfter(Suspect &Of, BasicBlock &Block) {
  for (Instruction &I : Block) {
    for (Use &U : I.uses()) {
      auto *After = cast<Instruction>(U.getUser());
      if (After->getParent() == &Block ||
          Of.Loop->contains(After->getParent()) || hidesOperand(*After) ||
          !mayLookUniform(I))
        continue;
      if (auto *Phi = dyn_cast<PHINode>(After); !Phi)
        Of.Uses.push_back(&U);
      else if (mayLookUniform(*Phi))
        Of.Phis.push_back(Phi);
    }
  }
}

void LoopExitGuard::findSuspects() {
  const CycleInfo &Loops = Analyses.getResult<CycleAnalysis>(In.F);
  SmallVector<const Cycle *> Work(Loops.toplevel_cycles());
  while (!Work.empty()) {
    const Cycle &Loop = *Work.pop_back_val();
    append_range(Work, Loop.children());
    Depth = std::max(Depth, Loop.getDepth());
    Suspect Next = {
        &Loop,
        blocksThatDecideExit(Loop, Loops,
                             Analyses.getResult<DominatorTreeAnalysis>(In.F))};
    if (Next.Deciding.size() <= 1)
      continue;
    addJoins(Next);
    for (BasicBlock *Block : Loop.blocks())
      addUsesAfter(Next, *Block);
    if (!Next.Phis.empty() || !Next.Uses.empty())
      Suspects.push_back(std::move(Next));
  }
}

/// Returns whether there was any.
bool LoopExitGuard::guardThoseLeftApart(BranchTest IsDivergent) {
  auto Guard = [&](const Suspect &Each) {
    if (none_of(make_pointee_range(Each.Deciding), IsDivergent))
      return false;
    constexpr StringLiteral What =
        "this value comes from a loop that lanes leave at different times";
    for (PHINode *Phi : Each.Phis) {
      if (isHiddenFromAll(*Phi))
        continue;
      hideResult(*Phi);
      Log.note(*Phi, What);
    }
    for (Use *U : Each.Uses) {
      // The guard of a loop around this one may have replaced it.
      if (!Each.Loop->contains(cast<Instruction>(U->get())->getParent()))
        continue;
      hideOperand(*U);
      Log.note(*cast<Instruction>(U->getUser()), What);
    }
    return true;
  };
  return std::erase_if(Suspects, Guard) != 0;
}

void LoopExitGuard::run() {
  findSuspects();
  if (Suspects.empty())
    return;
  // Most loops are known for what they are, which spares the analysis.
  DivergenceSearch Now(In.target(), [](const Value &) { return true; });
  guardThoseLeftApart([&](const BasicBlock &Block) {
    return Now.reachesSource(*Block.getTerminator());
  });

  // What is hidden may decide the exit of another loop.
  bool IsAffordable =
      In.F.size() <= MaxBlocksAnalyzed && Depth <= MaxDepthAnalyzed;
  for (unsigned Run = 0; IsAffordable && Run != MaxAnalyses; ++Run) {
    if (Suspects.empty())
      return;
    UniformityInfo Info = UniformityInfoAnalysis().run(In.F, Analyses);
    if (!guardThoseLeftApart([&](const BasicBlock &Block) {
          return Info.hasDivergentTerminator(Block);
        }))
      return;
  }
  guardThoseLeftApart([](const BasicBlock &) { return true; });
}

void guardDivergentLoopExits(GuardedFunction &In, GuardLog &Log) {
  // The entry, a loop with two exits, and a block after it.
  if (In.F.size() >= 4)
    LoopExitGuard(In, Log).run();
}

} // namespace attune
