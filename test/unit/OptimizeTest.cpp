// Runs attune::optimize on modules that only a program can make.

#include "attune/Attune.h"

#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/thread.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Utils/CodeExtractor.h"

#include "gmock/gmock.h"
#include "gtest/gtest.h"

#include <fmt/core.h>

using namespace attune;
using namespace llvm;
using testing::ElementsAre;

namespace {

enum SpaceNumber : unsigned {
  Generic = 0,
  Global = 1,
  Shared = 3,
  Private = 5
};

class Optimize : public testing::Test {
protected:
  void parse(StringRef TripleName, const std::string &Text) {
    InitializeAllTargetInfos();
    InitializeAllTargets();
    InitializeAllTargetMCs();
    Triple Target(TripleName);
    std::string Why;
    const auto *BackEnd = TargetRegistry::lookupTarget(Target, Why);
    ASSERT_TRUE(BackEnd) << Why;
    Machine.reset(BackEnd->createTargetMachine(Target, "", "", {}, {}));

    SMDiagnostic Error;
    M = parseAssemblyString(Text, Error, Context);
    ASSERT_TRUE(M) << Error.getMessage().str();
    M->setTargetTriple(Target);
    M->setDataLayout(Machine->createDataLayout());
  }

  /// The thread has 1 MB of stack.
  Report optimizeOnSmallStack() {
    EXPECT_FALSE(verifyModule(*M, &errs()));
    Report Outcome;
    llvm::thread(std::optional(1U << 20), [&] {
      Outcome = optimize(*M, *Machine, Opts);
    }).join();
    EXPECT_FALSE(verifyModule(*M, &errs()));
    EXPECT_FALSE(Outcome.Solver.OutOfBudget);
    return Outcome;
  }

  /// The spaces of the accesses of one kind in a function, in their order.
  template <typename Access> std::vector<unsigned> spacesIn(StringRef Name) {
    std::vector<unsigned> Spaces;
    for (const Instruction &I : instructions(M->getFunction(Name)))
      if (const auto *Found = dyn_cast<Access>(&I))
        Spaces.push_back(Found->getPointerAddressSpace());
    return Spaces;
  }

  LLVMContext Context;
  std::unique_ptr<TargetMachine> Machine;
  std::unique_ptr<Module> M;
  Options Opts;
};

/// The triple, and CodeExtractor's `ArgsInZeroAddressSpace`.
class ExtractedRegion
    : public Optimize,
      public testing::WithParamInterface<std::tuple<std::string, bool>> {};

} // namespace

constexpr char AMDGPU[] = "amdgcn-amd-amdhsa";
constexpr char NVPTX[] = "nvptx64-nvidia-cuda";

TEST_P(ExtractedRegion, AggregateAndItsFieldsGetTheirSpacesBack) {
  Opts.OutArguments = false; // It would dissolve the aggregate.
  auto [TripleName, InZeroSpace] = GetParam();
  ASSERT_NO_FATAL_FAILURE(parse(TripleName, R"(
    define void @f(ptr addrspace(1) %g, ptr addrspace(3) %s, ptr %unknown) {
    entry:
      %global = addrspacecast ptr addrspace(1) %g to ptr
      %shared = addrspacecast ptr addrspace(3) %s to ptr
      br label %region
    region:
      atomicrmw add ptr %global, i32 1 monotonic
      atomicrmw add ptr %shared, i32 1 monotonic
      atomicrmw add ptr %unknown, i32 1 monotonic
      %output = getelementptr inbounds i32, ptr %shared, i32 1
      br label %exit
    exit:
      atomicrmw add ptr %output, i32 1 monotonic
      ret void
    })"));

  Function &F = *M->getFunction("f");
  CodeExtractor Extractor({F.getEntryBlock().getSingleSuccessor()}, nullptr,
                          /*AggregateArgs=*/true, nullptr, nullptr, nullptr,
                          /*AllowVarArgs=*/false, /*AllowAlloca=*/false,
                          nullptr,
#if LLVM_VERSION_MAJOR >= 23
                          /*DeallocationBlocks=*/{},
#endif
                          "outlined", InZeroSpace);
  Function *Outlined =
      Extractor.extractCodeRegion(CodeExtractorAnalysisCache(F));
  ASSERT_TRUE(Outlined);
  ASSERT_EQ(Outlined->arg_size(), 1U);
  ASSERT_EQ(Outlined->getArg(0)->getType()->getPointerAddressSpace(),
            InZeroSpace || TripleName == NVPTX ? Generic : Private);

  optimizeOnSmallStack();
  const Argument &Aggregate = *M->getFunction("f.outlined")->getArg(0);
  EXPECT_EQ(Aggregate.getType()->getPointerAddressSpace(), Private);
  EXPECT_THAT(spacesIn<StoreInst>("f"), ElementsAre(Private, Private, Private));
  EXPECT_THAT(spacesIn<LoadInst>("f.outlined"),
              ElementsAre(Private, Private, Private));
  EXPECT_THAT(spacesIn<AtomicRMWInst>("f.outlined"),
              ElementsAre(Global, Shared, Generic));
  // The output travels back in the same aggregate.
  EXPECT_THAT(spacesIn<StoreInst>("f.outlined"), ElementsAre(Private));
  EXPECT_THAT(spacesIn<AtomicRMWInst>("f"), ElementsAre(Shared));
}

INSTANTIATE_TEST_SUITE_P(BothTargets, ExtractedRegion,
                         testing::Combine(testing::Values(AMDGPU, NVPTX),
                                          testing::Bool()));

constexpr unsigned ChainLength = 100'000;

/// Functions from `@f0` to `@f99999`, each of which passes its pointer on and
/// returns the result. The last one has \p LastBody.
static std::string callChain(StringRef LastBody) {
  std::string Text;
  for (unsigned Number = 1; Number != ChainLength; ++Number)
    Text += fmt::format("define internal ptr @f{}(ptr %p) {{\n"
                        "  %result = call ptr @f{}(ptr %p)\n"
                        "  ret ptr %result\n}}\n",
                        Number - 1, Number);
  return Text + fmt::format("define internal ptr @f{}(ptr %p) {{ {} }}\n",
                            ChainLength - 1, LastBody.str());
}

TEST_F(Optimize, LongCallChainIsRetyped) {
  ASSERT_NO_FATAL_FAILURE(
      parse(AMDGPU, callChain("store i32 0, ptr %p  ret ptr %p") + R"(
    define void @top(ptr addrspace(3) %s) {
      %shared = addrspacecast ptr addrspace(3) %s to ptr
      %result = call ptr @f0(ptr %shared)
      store i32 0, ptr %result
      ret void
    })"));

  Report Outcome = optimizeOnSmallStack();
  EXPECT_THAT(spacesIn<StoreInst>("f99999"), ElementsAre(Shared));
  EXPECT_THAT(spacesIn<StoreInst>("top"), ElementsAre(Shared));
  EXPECT_EQ(Outcome.Rewrites.RetypedParameters, ChainLength);
  EXPECT_EQ(Outcome.Rewrites.RetypedResults, ChainLength);
  EXPECT_EQ(Outcome.Rewrites.Clones, 0U);
  EXPECT_EQ(Outcome.Solver.MostUpdatesOfOne, 1U);
}

TEST_F(Optimize, LongCallChainCarriesAField) {
  Opts.OutArguments = false; // It would take the field out of memory.
  ASSERT_NO_FATAL_FAILURE(
      parse(NVPTX, callChain("%held = load ptr, ptr %p  ret ptr %held") + R"(
    define void @top(ptr addrspace(3) %s) {
      %box = alloca ptr
      %shared = addrspacecast ptr addrspace(3) %s to ptr
      store ptr %shared, ptr %box
      %result = call ptr @f0(ptr %box)
      store i32 0, ptr %result
      ret void
    })"));

  optimizeOnSmallStack();
  EXPECT_THAT(spacesIn<LoadInst>("f99999"), ElementsAre(Private));
  EXPECT_THAT(spacesIn<StoreInst>("top"), ElementsAre(Private, Shared));
}

TEST_F(Optimize, LongChainOfGEPsIsNarrowed) {
  std::string Text = "define void @f(ptr addrspace(3) %s) {\n"
                     "  %p0 = addrspacecast ptr addrspace(3) %s to ptr\n";
  for (unsigned Number = 0; Number != ChainLength; ++Number)
    Text += fmt::format("  %p{} = getelementptr i8, ptr %p{}, i32 1\n",
                        Number + 1, Number);
  Text += fmt::format("  store i8 0, ptr %p{}\n  ret void\n}}", ChainLength);
  ASSERT_NO_FATAL_FAILURE(parse(AMDGPU, Text));

  optimizeOnSmallStack();
  EXPECT_THAT(spacesIn<StoreInst>("f"), ElementsAre(Shared));
  EXPECT_EQ(M->getFunction("f")->getInstructionCount(), ChainLength + 2);
}
