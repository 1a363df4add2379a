// The back end acts on LLVM's uniformity analysis before it unifies loop exits:
// it uses one lane's operand of an atomic for all lanes, and folds away ballots
// and `readlane`. UniformityDefects.h shows the loops after which the analysis
// is wrong.
//
// If lanes leave such a loop in different iterations, its live-out values are
// hidden. They really are divergent, and so in VGPRs anyway. A value that
// leaves through memory may be promoted later, when a link inlines. So the exit
// conditions of such a loop are hidden too, after which LLVM is right.

#include "ir/Releases.h"
#include "target/guards/BranchDivergence.h"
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
/// loops. Beyond these limits, it is not asked about irreducible loops. The
/// state machine of an `inflate` has 160 exits, and needless guards cost much.
constexpr size_t MaxBlocksAnalyzed = 4096;
constexpr size_t MaxExitsAnalyzed = 512;
constexpr unsigned MaxDepthAnalyzed = 256;
constexpr unsigned MaxAnalyses = 4;

/// A suspect costs a walk over its blocks, inner loops included. Where more lie
/// in one another, every loop of the function is guarded without a closer look.
constexpr unsigned MaxNestedSuspects = 32;

/// How many blocks to follow after an exit, since a later pass may merge them.
constexpr unsigned MaxBlocksToJoin = 8;

namespace {

/// A loop with an early exit, and what LLVM may misjudge after it.
struct Suspect {
  const LoopNode *Loop;
  SmallVector<const BasicBlock *, 4> Deciding;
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
  LoopExitGuard(GuardedFunction &In, const FlowGraph &Flow, GuardLog &Log)
      : In(In), Log(Log), Loops(Flow),
        Search(Loops, In.Size + Flow.numEdges()) {}
  void run();

private:
  using BranchTest = function_ref<bool(const Suspect &, const BasicBlock &)>;

  bool findSuspects();
  void suspectAllLoops();
  void addPhis(Suspect &Of, BasicBlock &Join);
  void addExit(Suspect &Of, const BasicBlock &Block);
  void addJoins(Suspect &Of);
  void addUsesAfter(Suspect &Of, BasicBlock &Block);
  void addExits(Suspect &Of);
  bool mayLookUniform(const Instruction &I);
  bool guardDivergentSuspects(BranchTest IsDivergent);
  void guardAllSuspects() {
    guardDivergentSuspects(
        [](const Suspect &, const BasicBlock &) { return true; });
  }
  void guardIrreducibleSuspects();

  GuardedFunction &In;
  GuardLog &Log;
  LoopForest Loops;
  Deciders Search;
  std::optional<DivergenceSearch> Lasting;
  std::vector<Suspect> Suspects;
  /// The phis of a join that may look uniform. Many loops may share it.
  DenseMap<const BasicBlock *, SmallVector<PHINode *, 2>> PhisAt;
  SmallPtrSet<const Instruction *, 8> HiddenExits;
};

} // namespace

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
    return is_contained(
        {NativeSpaces.genericSpace(), NativeSpaces.numberOf(Space::Private)},
        Address->getType()->getPointerAddressSpace());
  });
}

void LoopExitGuard::addPhis(Suspect &Of, BasicBlock &Join) {
  auto [Known, IsNew] = PhisAt.try_emplace(&Join);
  if (IsNew)
    for (PHINode &Phi : Join.phis())
      if (!Phi.hasConstantValue() && mayLookUniform(Phi))
        Known->second.push_back(&Phi);
  Search.spend(Known->second.size());
  Of.Phis.append(Known->second);
}

void LoopExitGuard::addJoins(Suspect &Of) {
  SmallDenseMap<const BasicBlock *, unsigned, 8> Arrivals;
  auto Follow = [&](BasicBlock *Block) {
    for (unsigned Step = 0; Block && Step != MaxBlocksToJoin; ++Step) {
      unsigned Count = ++Arrivals[Block];
      if (Count == 1 && Block->getSinglePredecessor())
        Of.MayGainLiveOuts = Of.MayGainLiveOuts || mayGainValues(*Block);
      if (Count == 2)
        addPhis(Of, *Block);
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

void LoopExitGuard::addExit(Suspect &Of, const BasicBlock &Block) {
  auto *Exit = const_cast<Instruction *>(Block.getTerminator());
  if (Of.Loop->isExiting(&Block) && isBranchOrSwitch(*Exit) &&
      !isa<Constant>(Exit->getOperand(0)) && mayLookUniform(*Exit))
    Of.Exits.push_back(Exit);
}

void LoopExitGuard::addExits(Suspect &Of) {
  if (Of.Loop->isInIrreducible() ||
      (!Of.MayGainLiveOuts &&
       none_of(make_pointee_range(Of.Loop->blocks()), mayGainValues)))
    return;
  for (const BasicBlock *Block : Of.Deciding)
    addExit(Of, *Block);
}

/// Fails if that takes too long.
bool LoopExitGuard::findSuspects() {
  SmallVector<unsigned> Nested(Loops.loops().size());
  for (const LoopNode &Loop : Loops.loops()) {
    unsigned &Around = Nested[Loop.number()];
    Around = Loop.parent() ? Nested[Loop.parent()->number()] : 0;
    std::optional<Decision> Exit = Search.ofExit(Loop);
    // LLVM is right if only one branch decides.
    if (Exit && Exit->Branches.size() <= 1)
      continue;
    if (!Exit || ++Around > MaxNestedSuspects)
      return false;
    Suspect Next = {&Loop, std::move(Exit->Branches)};
    addJoins(Next);
    for (const BasicBlock *Block : Loop.blocks())
      addUsesAfter(Next, const_cast<BasicBlock &>(*Block));
    addExits(Next);
    if (!Next.Phis.empty() || !Next.Uses.empty() || !Next.Exits.empty())
      Suspects.push_back(std::move(Next));
  }
  return true;
}

/// Whatever leaves a loop also leaves its own innermost one, so each block is
/// looked at once. Any phi soon after an exit may merge it with another.
void LoopExitGuard::suspectAllLoops() {
  Suspects.clear();
  for (const LoopNode &Loop : Loops.loops())
    Suspects.push_back({&Loop, {&Loop.header()}});
  SmallPtrSet<const BasicBlock *, 8> Joins;
  for (BasicBlock &Block : In.F) {
    const LoopNode *Loop = Loops.loopOf(&Block);
    if (!Loop)
      continue;
    Suspect &Own = Suspects[Loop->number()];
    addUsesAfter(Own, Block);
    addExit(Own, Block);
    for (BasicBlock *After : successors(&Block))
      if (!Loop->contains(After))
        for (unsigned Step = 0; After && Step != MaxBlocksToJoin;
             ++Step, After = After->getSingleSuccessor())
          if (Joins.insert(After).second)
            addPhis(Own, *After);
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

/// Guards only what LLVM calls uniform. It calls all values of most irreducible
/// loops divergent, and in those large state machines, guards cost registers.
void LoopExitGuard::guardIrreducibleSuspects() {
  FunctionAnalysisManager Analyses;
  Analyses.registerPass([] { return PassInstrumentationAnalysis(); });
  Analyses.registerPass([] { return DominatorTreeAnalysis(); });
  Analyses.registerPass([] { return CycleAnalysis(); });
  Analyses.registerPass([&] {
    return TargetIRAnalysis(
        [&](const Function &) { return In.MakeInfo(In.F); });
  });
  // A newly hidden value may make another loop's exit divergent, so iterate.
  size_t Exits = count_if(Loops.blocks(), [&](const BasicBlock *Block) {
    const LoopNode &Loop = *Loops.loopOf(Block);
    return Loop.isInIrreducible() && Loop.isExiting(Block);
  });
  bool IsAffordable = In.F.size() <= MaxBlocksAnalyzed &&
                      Exits <= MaxExitsAnalyzed &&
                      Loops.depth() <= MaxDepthAnalyzed;
  for (unsigned Run = 0;
       IsAffordable && Run != MaxAnalyses && !Suspects.empty(); ++Run) {
    UniformityInfo Info = UniformityInfoAnalysis().run(In.F, Analyses);
    for (Suspect &Each : Suspects) {
      erase_if(Each.Phis, [&](const PHINode *Phi) {
        return isDivergentAtDef(Info, *Phi);
      });
      erase_if(Each.Uses,
               [&](const Use *U) { return isDivergentAtUse(Info, *U); });
    }
    if (!guardDivergentSuspects([&](const Suspect &, const BasicBlock &Block) {
          return Info.hasDivergentTerminator(Block);
        }))
      return;
  }
  guardAllSuspects();
}

void LoopExitGuard::run() {
  if (!findSuspects()) {
    suspectAllLoops();
    guardAllSuspects();
  }
  if (Suspects.empty())
    return;

  // Nothing is hidden until all is known, since that would change the answers.
  BranchDivergence Branches(In.target(), Loops, Search);
  std::erase_if(Suspects, [&](const Suspect &Each) {
    return !Each.Loop->isInIrreducible() &&
           none_of(Each.Deciding, [&](const BasicBlock *Block) {
             return Branches.mayDiverge(*Block);
           });
  });
  guardDivergentSuspects([](const Suspect &Of, const BasicBlock &) {
    return !Of.Loop->isInIrreducible();
  });
  if (!Suspects.empty())
    guardIrreducibleSuspects();
}

void guardDivergentLoopExits(GuardedFunction &In, GuardLog &Log) {
  // The entry, a loop with two exits, and a block after it.
  if (In.F.size() >= 4)
    LoopExitGuard(In, FlowGraph(In.F), Log).run();
}

} // namespace attune
