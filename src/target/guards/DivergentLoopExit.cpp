// The back end acts on LLVM's uniformity analysis before it unifies loop exits:
// it uses one lane's operand of an atomic for all lanes, and folds away ballots
// and `readlane`. UniformityDefects.h shows the loops after which the analysis
// is wrong.
//
// If lanes leave such a loop in different iterations, its live-out values are
// hidden. They really are divergent, and so in VGPRs anyway. A value that
// leaves through memory may be promoted later, when a link inlines. So the exit
// conditions of such a loop are hidden too, after which LLVM is right.

#include "target/UniformityDefects.h"
#include "target/guards/Guards.h"
#include "target/guards/Hiding.h"

#include "llvm/Analysis/CycleAnalysis.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PassInstrumentation.h"

using namespace llvm;

namespace attune {

/// LLVM's analysis is quadratic in early exits, and recurses for each level of
/// loops. Beyond these limits, every suspect loop is taken to exit divergently.
constexpr size_t MaxBlocksAnalyzed = 4096;
constexpr unsigned MaxDepthAnalyzed = 256;
constexpr unsigned MaxAnalyses = 4;

/// How many blocks to follow after an exit, since a later pass may merge them.
constexpr unsigned MaxBlocksToJoin = 8;

namespace {

/// A loop with an early exit, and what LLVM may misjudge after it.
struct Suspect {
  const Cycle *Loop;
  SmallVector<const BasicBlock *, 4> Deciding;
  /// It is irreducible, or lies in a loop that is.
  bool InIrreducible = false;
  /// Inlining or SROA may add live-outs: the loop or an exit stores or calls.
  bool MayGainLiveOuts = false;
  /// The phis that merge two exits, or take a value of the loop.
  SmallVector<PHINode *, 2> Phis = {};
  /// The other uses of the loop's values after the loop.
  SmallVector<Use *, 2> Uses = {};
  /// The exiting branches that may look uniform, if there may be new live-outs.
  SmallVector<Instruction *, 2> Exits = {};
};

class LoopExitGuard {
public:
  LoopExitGuard(GuardedFunction &In, GuardLog &Log);
  void run();

private:
  using BranchTest = function_ref<bool(const Suspect &, const BasicBlock &)>;

  void findSuspects();
  void addJoins(Suspect &Of);
  void addUsesAfter(Suspect &Of, BasicBlock &Block);
  void addExits(Suspect &Of);
  bool mayLookUniform(const Instruction &I);
  void dropKnownDivergent(const UniformityInfo &Info);
  bool guardDivergentSuspects(BranchTest IsDivergent);

  GuardedFunction &In;
  GuardLog &Log;
  FunctionAnalysisManager Analyses;
  std::optional<DivergenceSearch> Lasting;
  std::vector<Suspect> Suspects;
  SmallPtrSet<const Instruction *, 8> HiddenExits;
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
  return (I.isTerminator() || canBeHidden(I)) && !isa<AllocaInst>(I) &&
         !Lasting->reachesSource(I);
}

static bool mayGainValues(const BasicBlock &Block) {
  return any_of(Block, [](const Instruction &I) {
    if (!isa<StoreInst, MemIntrinsic>(I))
      return isCallThatMayBeInlined(I);
    const Value *Address = I.getOperand(isa<StoreInst>(I));
    return is_contained({GenericSpace, numberOf(Space::Private)},
                        Address->getType()->getPointerAddressSpace());
  });
}

void LoopExitGuard::addJoins(Suspect &Of) {
  SmallDenseMap<const BasicBlock *, unsigned, 8> Arrivals;
  auto Follow = [&](BasicBlock *Block) {
    for (unsigned Step = 0; Block && Step != MaxBlocksToJoin; ++Step) {
      unsigned Count = ++Arrivals[Block];
      if (Count == 1 && Block->getSinglePredecessor())
        Of.MayGainLiveOuts = Of.MayGainLiveOuts || mayGainValues(*Block);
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

void LoopExitGuard::addExits(Suspect &Of) {
  if (Of.InIrreducible ||
      (!Of.MayGainLiveOuts &&
       none_of(make_pointee_range(Of.Loop->blocks()), mayGainValues)))
    return;
  for (const BasicBlock *Block : Of.Deciding) {
    auto *Exit = const_cast<Instruction *>(Block->getTerminator());
    bool Leaves = any_of(successors(Block), [&](const BasicBlock *Next) {
      return !Of.Loop->contains(Next);
    });
    if (Leaves && isa<BranchInst, SwitchInst>(Exit) &&
        !isa<Constant>(Exit->getOperand(0)) && mayLookUniform(*Exit))
      Of.Exits.push_back(Exit);
  }
}

void LoopExitGuard::findSuspects() {
  const CycleInfo &Loops = Analyses.getResult<CycleAnalysis>(In.F);
  SmallVector<std::pair<const Cycle *, bool>> Work;
  for (const Cycle *Outermost : Loops.toplevel_cycles())
    Work.emplace_back(Outermost, false);
  while (!Work.empty()) {
    auto [Current, InIrreducible] = Work.pop_back_val();
    const Cycle &Loop = *Current;
    InIrreducible |= !Loop.isReducible();
    for (const Cycle *Inner : Loop.children())
      Work.emplace_back(Inner, InIrreducible);
    Depth = std::max(Depth, Loop.getDepth());
    Suspect Next = {
        &Loop,
        blocksThatDecideExit(Loop, Loops,
                             Analyses.getResult<DominatorTreeAnalysis>(In.F))};
    if (Next.Deciding.size() <= 1)
      continue;
    Next.InIrreducible = InIrreducible;
    addJoins(Next);
    for (BasicBlock *Block : Loop.blocks())
      addUsesAfter(Next, *Block);
    addExits(Next);
    if (!Next.Phis.empty() || !Next.Uses.empty() || !Next.Exits.empty())
      Suspects.push_back(std::move(Next));
  }
}

/// Guards and drops each suspect with a divergent exit. True if there was any.
bool LoopExitGuard::guardDivergentSuspects(BranchTest IsDivergent) {
  auto Guard = [&](const Suspect &Each) {
    if (none_of(Each.Deciding, [&](const BasicBlock *Block) {
          return IsDivergent(Each, *Block);
        }))
      return false;
    constexpr StringLiteral What =
        "this value comes from a loop that lanes leave at different times";
    for (PHINode *Phi : Each.Phis) {
      if (allUsesAreHidden(*Phi))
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
    for (Instruction *Exit : Each.Exits) {
      // It may leave several loops.
      if (!HiddenExits.insert(Exit).second)
        continue;
      hideOperand(Exit->getOperandUse(0));
      Log.note(*Exit, "lanes leave this loop at different times");
    }
    return true;
  };
  return std::erase_if(Suspects, Guard) != 0;
}

/// Drops what LLVM already calls divergent, as it does all values of most
/// irreducible loops. In those large state machines, guards cost registers.
void LoopExitGuard::dropKnownDivergent(const UniformityInfo &Info) {
  for (Suspect &Each : Suspects) {
    if (!Each.InIrreducible)
      continue;
    erase_if(Each.Phis,
             [&](const PHINode *Phi) { return Info.isDivergent(Phi); });
    erase_if(Each.Uses, [&](const Use *U) { return Info.isDivergentUse(*U); });
  }
}

void LoopExitGuard::run() {
  findSuspects();
  if (Suspects.empty())
    return;
  // Following operands proves most exits divergent, without the full analysis.
  DivergenceSearch Now(In.target(), [](const Value &) { return true; });
  guardDivergentSuspects([&](const Suspect &Of, const BasicBlock &Block) {
    return !Of.InIrreducible && Now.reachesSource(*Block.getTerminator());
  });

  // A newly hidden value may make another loop's exit divergent, so iterate.
  bool IsAffordable =
      In.F.size() <= MaxBlocksAnalyzed && Depth <= MaxDepthAnalyzed;
  for (unsigned Run = 0; IsAffordable && Run != MaxAnalyses; ++Run) {
    if (Suspects.empty())
      return;
    UniformityInfo Info = UniformityInfoAnalysis().run(In.F, Analyses);
    dropKnownDivergent(Info);
    if (!guardDivergentSuspects([&](const Suspect &, const BasicBlock &Block) {
          return Info.hasDivergentTerminator(Block);
        }))
      return;
  }
  guardDivergentSuspects(
      [](const Suspect &, const BasicBlock &) { return true; });
}

void guardDivergentLoopExits(GuardedFunction &In, GuardLog &Log) {
  // The entry, a loop with two exits, and a block after it.
  if (In.F.size() >= 4)
    LoopExitGuard(In, Log).run();
}

} // namespace attune
