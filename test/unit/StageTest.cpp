// Joins the stage with a transform that only watches, and so sees what the
// clone planners of the built-in transforms decided.

#include "Parsed.h"
#include "attune/Attune.h"
#include "attune/Transform.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"

#include "gmock/gmock.h"
#include "gtest/gtest.h"

using namespace attune;
using namespace llvm;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

constexpr Counter Seen("stores_seen", "stores seen");

namespace {

/// Logs each live version of a function that has callers, as "@name:calls",
/// with the solved space of each of its stores.
struct Watcher : Transform {
  explicit Watcher(Stage &In) : In(In) {}

  void seed(Attributor & /*A*/) override {}
  void decide(Attributor &A) override {
    for (const Version &V : In.versions().live()) {
      if (V.callers().empty())
        continue;
      raw_ostream &Log = *In.options().Log;
      Log << '@' << V.function().getName() << ':' << V.callers().size();
      for (const Instruction &I : instructions(V.function())) {
        if (!isa<StoreInst>(I))
          continue;
        Log << " in " << solvedSpaceOf(A, V, I.getOperandUse(1)).value_or(0);
        In.reportRewrite(Seen, "Seen", I, "");
      }
      Log << '\n';
    }
  }

  Stage &In;
};

const TransformInfo WatcherInfo = {
    "watcher", Phase::Early, makeTransform<Watcher>, {&Seen}};

class Planners : public testing::Test {
protected:
  std::vector<std::string> run(const std::string &Text,
                               StringRef Parameters = "") {
    InitializeAllTargetInfos();
    InitializeAllTargets();
    InitializeAllTargetMCs();
    Triple GPU("nvptx64-nvidia-cuda");
    std::string Log;
    std::unique_ptr<TargetMachine> Machine(
        TargetRegistry::lookupTarget(GPU, Log)->createTargetMachine(
            GPU, "sm_90", "", {}, {}));
    Parsed Input("@tile = internal addrspace(3) global i32 poison, align 4\n"
                 "@table = addrspace(4) global i32 0, align 4\n" +
                 Text);
    Input.M->setTargetTriple(GPU);
    Input.M->setDataLayout(Machine->createDataLayout());

    raw_string_ostream OS(Log);
    Options Opts;
    Opts.Transforms = {&WatcherInfo};
    Opts.Log = &OS;
    cantFail(Opts.apply(Parameters));
    Outcome = optimize(*Input.M, *Machine, Opts);
    SmallVector<StringRef> Lines;
    StringRef(Log).split(Lines, '\n', -1, /*KeepEmpty=*/false);
    return {Lines.begin(), Lines.end()};
  }

  Report Outcome;
};

} // namespace

/// Calls @outer once with a shared pointer, and twice with a global one.
constexpr const char *Kernel = R"(
  define ptx_kernel void @kernel(ptr %global) {
    call void @outer(ptr addrspacecast (ptr addrspace(3) @tile to ptr))
    call void @outer(ptr %global)
    call void @outer(ptr %global)
    ret void
  })";
static std::string callTree() {
  return std::string(Kernel) + R"(
  define internal void @outer(ptr %p) {
    call void @inner(ptr %p)
    ret void
  }
  define internal void @inner(ptr %p) {
    store i32 0, ptr %p
    ret void
  })";
}

TEST_F(Planners, OneRoundSplitsAWholeCallTreeBySpace) {
  EXPECT_THAT(run(callTree(), "no-out-args;no-uniform;no-alignment"),
              UnorderedElementsAre("@outer:1", "@outer:2", "@inner:1 in 3",
                                   "@inner:1 in 1"));
  EXPECT_EQ(Outcome.Solver.SolverRuns, 2U);
}

TEST_F(Planners, ACloneThatNoAccessGainsFromIsMergedAgain) {
  // The budget holds a clone of @outer, but then none of @inner.
  EXPECT_THAT(run(callTree(), "clone-budget=2"),
              ElementsAre("@outer:3", "@inner:1 in 0"));
}

TEST_F(Planners, NoCloneIsLeftWithOnlyAForbiddenSpace) {
  EXPECT_THAT(run(R"(
    define internal void @set(ptr %p) {
      store i32 0, ptr %p
      ret void
    }
    define ptx_kernel void @kernel(ptr %global) {
      call void @set(ptr addrspacecast (ptr addrspace(4) @table to ptr))
      call void @set(ptr %global)
      ret void
    })"),
              ElementsAre("@set:2 in 0"));
}

TEST_F(Planners, OnlyTheCallsThatGainFromAConversionGetAClone) {
  EXPECT_THAT(run(R"(
    define void @exported(ptr %out) {
      store i32 0, ptr %out
      ret void
    }
    define i32 @caller(ptr %memory) {
      %a = alloca i32
      call void @exported(ptr %a)
      call void @exported(ptr %a)
      call void @exported(ptr %memory)
      %result = load i32, ptr %a
      ret i32 %result
    })",
                  "no-address-space"),
              ElementsAre("@exported:1 in 0", "@exported:2 in 0"));
  EXPECT_EQ(Outcome.Rewrites.ConvertedParameters, 1U);
}

TEST_F(Planners, AUsersTransformHasItsSwitchAndItsCounter) {
  auto Stores = [&] {
    return find_if(Outcome.Counts,
                   [](const Count &Each) { return Each.Name == Seen.Name; })
        ->Value;
  };
  EXPECT_THAT(run(callTree(), "no-watcher"), IsEmpty());
  EXPECT_EQ(Stores(), 0U);
  run(callTree());
  EXPECT_EQ(Stores(), 2U);
}
