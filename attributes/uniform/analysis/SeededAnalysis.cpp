#include "uniform/analysis/SeededAnalysis.h"

#include "uniform/UniformContext.h"
#include "uniform/analysis/LoopExits.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/CycleAnalysis.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/Analysis/TargetTransformInfoImpl.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/IR/PassInstrumentation.h"

using namespace llvm;

namespace attune {

namespace {

/// `UniformityInfo` takes its seeds from TTI, so this poses as a target.
///
/// Propagating divergence through screened-out values would take most of its
/// time. So it is told only where one reaches a branch or a candidate, and its
/// answers hold only for branches and candidates.
class Seeds : public TargetTransformInfoImplBase {
public:
  Seeds(Body &In, const SeedSet &Uniform, const LoopExits &Exits)
      : TargetTransformInfoImplBase(In.function().getDataLayout()), In(In),
        Uniform(Uniform), Exits(Exits) {}

  bool hasBranchDivergence(const Function * /*F*/) const override {
    return true;
  }

  InstructionUniformity
  getInstructionUniformity(const Value *V) const override {
    using enum InstructionUniformity;
    if (isa<Argument>(V))
      return Uniform.contains(V) ? Default : NeverUniform;
    const auto &I = cast<Instruction>(*V);
    auto IsScreenedOut = [&](const Value *V) { return !In.mayBeUniform(V); };
    if (I.isTerminator())
      return Exits.isDivergent(I) || In.screening().isDivergentBranch(I)
                 ? NeverUniform
                 : Default;
    if (IsScreenedOut(&I))
      return isa<PHINode>(I) ? AlwaysUniform : Default;

    if (const auto *Call = dyn_cast<CallBase>(&I); Call && definedCallee(*Call))
      return Uniform.contains(V) ? AlwaysUniform : NeverUniform;
    if (Exits.isDivergent(I) ||
        (isa<PHINode>(I) && any_of(I.operand_values(), IsScreenedOut)))
      return NeverUniform;
    std::optional<Objection> Own = In.judge(I);
    if (!Own)
      return Default;
    return !*Own ? AlwaysUniform : NeverUniform;
  }

private:
  Body &In;
  const SeedSet &Uniform;
  const LoopExits &Exits;
};

} // namespace

static bool isUniform(const Instruction &I, Body &In, UniformityInfo &Info) {
  return In.mayBeUniform(&I) && Info.isUniform(&I);
}

/// Whether all paths from \p Fork reach \p Join within a few blocks.
static bool rejoinsSoon(const BasicBlock &Fork, const BasicBlock *Join) {
  constexpr size_t MaxBlocks = 16;
  SmallSetVector<const BasicBlock *, MaxBlocks> Passed;
  Passed.insert(&Fork);
  for (size_t Next = 0; Next != Passed.size(); ++Next) {
    if (Passed.size() + succ_size(Passed[Next]) > MaxBlocks)
      return false;
    for (const BasicBlock *Block : successors(Passed[Next]))
      if (Block != Join)
        Passed.insert(Block);
  }
  return Join != nullptr;
}

/// LLVM's analysis walks from each divergent branch to its post-dominator,
/// which is quadratic in early exits. This takes every branch as divergent.
static uint64_t estimateSteps(Body &In, FunctionAnalysisManager &Analyses) {
  constexpr uint64_t TooFewBlocksToMatter = 1024;
  Function &F = In.function();
  uint64_t Steps = In.version().facts().Size;
  if (F.size() <= TooFewBlocksToMatter)
    return Steps;

  DenseMap<const BasicBlock *, uint64_t> StepsToEnd;
  for (const BasicBlock *Block : post_order(&F))
    StepsToEnd.try_emplace(Block, StepsToEnd.size());
  const auto &Joins = Analyses.getResult<PostDominatorTreeAnalysis>(F);
  for (auto [Block, Distance] : StepsToEnd) {
    if (succ_size(Block) < 2)
      continue;
    const BasicBlock *Join = Joins.getNode(Block)->getIDom()->getBlock();
    // It still scans a bit for each block on the way.
    Steps += AbsoluteDifference(Distance, StepsToEnd.lookup(Join)) /
             (rejoinsSoon(*Block, Join) ? 64 : 1);
  }
  return Steps;
}

static bool returnsTogether(Function &F, UniformityInfo &Info,
                            FunctionAnalysisManager &Analyses) {
  if (count_if(F, [](const BasicBlock &Block) {
        return isa<ReturnInst>(Block.getTerminator());
      }) < 2)
    return true;
  const auto &Joins = Analyses.getResult<PostDominatorTreeAnalysis>(F);
  return all_of(F, [&](const BasicBlock &Block) {
    return succ_size(&Block) < 2 || !Info.hasDivergentTerminator(Block) ||
           Joins.getNode(&Block)->getIDom()->getBlock();
  });
}

static ControlFacts collect(Body &In, UniformityInfo &Info,
                            const LoopExits &Exits,
                            FunctionAnalysisManager &Analyses) {
  ControlFacts Facts;
  Facts.ReturnsTogether = returnsTogether(In.function(), Info, Analyses);
  for (const BasicBlock &Block : In.function()) {
    for (const PHINode &Phi : Block.phis())
      if (isUniform(Phi, In, Info))
        Facts.UniformPhis.insert(&Phi);
    if (!In.loopOf(&Block))
      continue;
    for (const Instruction &I : Block)
      if (isUniform(I, In, Info))
        for (const Use &U : I.uses())
          if (In.mayBeAfterLoop(U) && !Info.isDivergentUse(U) &&
              !Exits.mixesIterations(U))
            Facts.UniformAfterLoop.insert(&U);
  }
  return Facts;
}

std::optional<ControlFacts>
analyzeControl(Body &In, const SeedSet &UniformSeeds,
               function_ref<bool(uint64_t)> Afford) {
  // LLVM's analysis recurses once for each level of loops.
  constexpr unsigned MaxDepth = 256;
  if (In.loops().depth() > MaxDepth)
    return std::nullopt;

  LoopExits Exits(In);
  // Screening already reveals most divergent exits, which saves a second run.
  Exits.learn([&](const Instruction &I) {
    return I.isTerminator() && In.screening().isDivergentBranch(I);
  });
  FunctionAnalysisManager Analyses;
  Analyses.registerPass([] { return PassInstrumentationAnalysis(); });
  Analyses.registerPass([] { return DominatorTreeAnalysis(); });
  Analyses.registerPass([] { return PostDominatorTreeAnalysis(); });
  Analyses.registerPass([] { return CycleAnalysis(); });
  Analyses.registerPass([&] {
    return TargetIRAnalysis([&](const Function &) {
      return TargetTransformInfo(
          std::make_unique<Seeds>(In, UniformSeeds, Exits));
    });
  });

  uint64_t Steps = estimateSteps(In, Analyses);
  while (Afford(Steps)) {
    UniformityInfo Info = UniformityInfoAnalysis().run(In.function(), Analyses);
    if (!Exits.learn([&](const Instruction &I) {
          return I.isTerminator() ? Info.hasDivergentTerminator(*I.getParent())
                                  : !isUniform(I, In, Info);
        }))
      return collect(In, Info, Exits, Analyses);
  }
  return std::nullopt;
}

} // namespace attune
