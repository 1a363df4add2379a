// Threads that have a context each may run Attune at the same time.

#include "attune/Attune.h"

#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"

#include "gtest/gtest.h"

#include <barrier>
#include <fmt/core.h>
#include <thread>

using namespace llvm;

/// Work for each transform, \p Copies times.
static std::string program(unsigned Copies) {
  std::string Text;
  for (unsigned Number = 0; Number != Copies; ++Number)
    Text += fmt::format(R"(
      define internal void @get{0}(ptr %from, i32 %a, i32 %b, ptr %out) {{
        %loaded = load i32, ptr %from
        %partial = add i32 %loaded, %a
        %sum = add i32 %partial, %b
        store i32 %sum, ptr %out
        ret void
      }}
      define void @caller{0}(ptr addrspace(1) %g, ptr addrspace(3) %s) {{
        %slot = alloca i32, addrspace(5)
        %out = addrspacecast ptr addrspace(5) %slot to ptr
        %global = addrspacecast ptr addrspace(1) %g to ptr
        %shared = addrspacecast ptr addrspace(3) %s to ptr
        call void @get{0}(ptr %global, i32 1, i32 2, ptr %out)
        %first = load i32, ptr %out
        call void @get{0}(ptr %shared, i32 3, i32 4, ptr %out)
        %second = load i32, ptr %out
        store i32 %first, ptr %shared
        store i32 %second, ptr %global
        ret void
      }})",
                        Number);
  return Text;
}

/// Calls \p Ready just before Attune runs, and returns the module as text.
static std::string optimized(unsigned Copies, function_ref<void()> Ready) {
  Triple Target("amdgcn-amd-amdhsa");
  std::string Why;
  std::unique_ptr<TargetMachine> Machine(
      TargetRegistry::lookupTarget(Target, Why)
          ->createTargetMachine(Target, "gfx90a", "", {}, {}));
  LLVMContext Context;
  SMDiagnostic Problem;
  auto M = parseAssemblyString(program(Copies), Problem, Context);
  M->setTargetTriple(Target);
  M->setDataLayout(Machine->createDataLayout());

  Ready();
  attune::Report Outcome = attune::optimize(*M, *Machine);
  // Counts that were shared between threads would be too high.
  EXPECT_EQ(Outcome.Rewrites.Clones, Copies);
  EXPECT_EQ(Outcome.Rewrites.ConvertedParameters, 2 * Copies);

  std::string Text;
  raw_string_ostream(Text) << *M;
  return Text;
}

TEST(Threads, TwoAtOnceGetWhatEachGetsAlone) {
  InitializeAllTargetInfos();
  InitializeAllTargets();
  InitializeAllTargetMCs();

  constexpr unsigned Rounds = 8;
  std::barrier Start(2);
  auto Work = [&](unsigned Copies, std::vector<std::string> *Results) {
    for (unsigned Round = 0; Round != Rounds; ++Round)
      Results->push_back(optimized(Copies, [&] { Start.arrive_and_wait(); }));
  };
  // The threads come first, so that they also race for any lazy set-up.
  std::vector<std::string> Small;
  std::vector<std::string> Large;
  std::thread Other(Work, 150, &Small);
  Work(200, &Large);
  Other.join();

  EXPECT_TRUE(Small == std::vector(Rounds, optimized(150, [] {})));
  EXPECT_TRUE(Large == std::vector(Rounds, optimized(200, [] {})));
}
