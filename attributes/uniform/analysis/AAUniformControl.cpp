#include "uniform/analysis/AAUniformControl.h"

#include "ir/Remarks.h"
#include "uniform/analysis/AAUniform.h"

#include "llvm/IR/InstrTypes.h"

using namespace llvm;

namespace attune {

/// Real functions need two or three runs of LLVM's analysis. One that needs a
/// run for each of its calls must not use up the other functions' budget.
constexpr unsigned MaxRuns = 24;

void AAUniformControl::initialize(Attributor &A) {
  const Version &V = *position().version();
  auto Seed = [&](const Value &From) {
    if (!From.use_empty())
      A.query<AAUniform>(Position::value(&V, From));
  };
  for_each(V.function().args(), Seed);
  for_each(make_pointee_range(V.facts().Calls), Seed);
  A.postpone();
}

Change AAUniformControl::update(Attributor &A, ChangedInputs Inputs) {
  if (GaveUp)
    return Change::No;
  if (!Inputs.empty()) {
    A.postpone();
    return Change::No;
  }

  SeedSet UniformSeeds;
  for (const Dependency &Seed : inputs())
    if (Seed.input<AAUniform>().isUniform())
      UniformSeeds.insert(&Seed.input().position().value());

  auto &Context = A.context<UniformContext>();
  Body &In = Context.bodyOf(*position().version());
  Known = analyzeControl(In, UniformSeeds, [&](uint64_t Steps) {
    return ++Runs <= MaxRuns && A.afford(Steps);
  });
  if (!Known) {
    GaveUp = true;
    Stage::of(A).overBudget(
        In.function(),
        "the branches of " + describeValue(&In.function()) +
            " are too costly to analyze, so its phis count as divergent");
  }
  return Change::Yes;
}

} // namespace attune
