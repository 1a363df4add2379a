#include "ir/LoopForest.h"
#include "Parsed.h"

#include "llvm/IR/CycleInfo.h"
#include "llvm/Support/FormatVariadic.h"

#include <gtest/gtest.h>

#include <random>

using namespace attune;
using namespace llvm;

/// Mostly forward branches, so that loops nest and some blocks are unreachable.
static std::string randomFunction(unsigned Seed) {
  std::mt19937 Random(Seed);
  const unsigned Blocks = 2 + Random() % 14;
  std::string Text = "define void @f(i1 %c) {\n  br label %b0\n";
  for (unsigned Block = 0; Block != Blocks; ++Block) {
    unsigned Near = std::min<unsigned>(Block + 1 + Random() % 2, Blocks);
    unsigned Any = Random() % 3 ? Near : Random() % (Blocks + 1);
    if (Random() % 2)
      std::swap(Near, Any);
    Text += formatv("b{0}:\n  br i1 %c, label %b{1}, label %b{2}\n", Block,
                    Near, Any);
  }
  return Text + "b" + std::to_string(Blocks) + ":\n  ret void\n}";
}

TEST(LoopForest, FindsTheCyclesOfLLVM) {
  unsigned Irreducible = 0;
  unsigned Nested = 0;
  for (unsigned Seed = 0; Seed != 2000; ++Seed) {
    SCOPED_TRACE(Seed);
    Parsed Input(randomFunction(Seed));
    Function &F = *Input.M->getFunction("f");
    CycleInfo Cycles;
    Cycles.compute(F);
    LoopForest Loops{FlowGraph(F)};
    for (const BasicBlock &Block : F) {
      const LoopNode *Ours = Loops.loopOf(&Block);
      const auto *Theirs = Cycles.getCycle(&Block);
      ASSERT_EQ(!Ours, !Theirs);
      if (!Ours)
        continue;
      ASSERT_EQ(&Ours->header(), Theirs->getHeader());
      ASSERT_EQ(Ours->depth(), Theirs->getDepth());
      ASSERT_EQ(Ours->isReducible(), Theirs->isReducible());
      for (const BasicBlock &Other : F)
        ASSERT_EQ(Ours->contains(&Other), Theirs->contains(&Other));
      Irreducible += !Ours->isReducible();
      Nested += Ours->depth() > 1;
    }
  }
  EXPECT_GT(Irreducible, 100U);
  EXPECT_GT(Nested, 100U);
}
