#include "out-argument/cost/Pressure.h"
#include "Parsed.h"

#include <gtest/gtest.h>

#include <numeric>

using namespace attune;
using namespace llvm;

namespace {

struct InLoop {
  double Frequency;
  int LiveWords;
};

/// Of a call in a loop that \p Entry leads into. %word is used before it.
InLoop atCallAfter(StringRef Entry) {
  Parsed Input("declare void @g(i32)\n"
               "define void @f(i1 %c, i32 %word) {\n" +
               Entry.str() + R"(
    first:
      call void @g(i32 %word)
      br label %second
    second:
      call void @g(i32 0)
      br i1 %c, label %first, label %done
    done:
      ret void
    })");
  const Function &F = *Input.M->getFunction("f");
  const Instruction &Call = std::next(F.begin(), 2)->front();
  const Pressure Estimate(F, F.getInstructionCount());
  const LiveChanges &Changes = Estimate.ofValues();
  return {Estimate.frequencyOf(Call),
          std::reduce(Changes.begin(),
                      Changes.begin() + Estimate.pointOf(Call) + 1)};
}

} // namespace

TEST(Pressure, ALoopIsHotAndKeepsItsInputsLive) {
  const InLoop Call = atCallAfter("br label %first");
  EXPECT_EQ(Call.Frequency, 8);
  EXPECT_EQ(Call.LiveWords, 1);
}

TEST(Pressure, AnIrreducibleLoopDoesNeither) {
  const InLoop Call = atCallAfter("br i1 %c, label %first, label %second");
  EXPECT_EQ(Call.Frequency, 1);
  EXPECT_EQ(Call.LiveWords, 0);
}
