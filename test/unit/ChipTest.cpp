// A function that names no chip has that of the target machine, by each way
// into the library.

#include "attune-c/Attune.h"
#include "attune/Attune.h"

#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"

#include "gtest/gtest.h"

using namespace attune;
using namespace llvm;

namespace {

constexpr const char *Program = R"(
  @seen = addrspace(1) global i32 0
  define internal void @callee(i32 %n) noinline {
    store volatile i32 %n, ptr addrspace(1) @seen
    ret void
  }
  define amdgpu_kernel void @kernel(i32 %n) {
    call void @callee(i32 %n)
    ret void
  })";

using Optimizer = function_ref<void(Module &, TargetMachine &)>;

bool setsInReg(StringRef Chip, StringRef Features, Optimizer Run) {
  InitializeAllTargetInfos();
  InitializeAllTargets();
  InitializeAllTargetMCs();
  Triple Target("amdgcn-amd-amdhsa");
  std::string Why;
  std::unique_ptr<TargetMachine> Machine(
      TargetRegistry::lookupTarget(Target, Why)
          ->createTargetMachine(Target, Chip, Features, {}, {}));
  LLVMContext Context;
  SMDiagnostic Error;
  std::unique_ptr<Module> M = parseAssemblyString(Program, Error, Context);
  M->setTargetTriple(Target);
  M->setDataLayout(Machine->createDataLayout());
  Run(*M, *Machine);
  return M->getFunction("callee")->getArg(0)->hasInRegAttr();
}

void expectChipOfMachine(Optimizer Run) {
  EXPECT_TRUE(setsInReg("gfx942", "", Run));
  EXPECT_FALSE(setsInReg("gfx90a", "", Run));
  EXPECT_TRUE(setsInReg("gfx90a", "+enable-flat-scratch", Run));
}

void runPasses(Module &M, PassBuilder &Builder, ModulePassManager Passes) {
  LoopAnalysisManager Loops;
  FunctionAnalysisManager Functions;
  CGSCCAnalysisManager Components;
  ModuleAnalysisManager Modules;
  Builder.registerModuleAnalyses(Modules);
  Builder.registerCGSCCAnalyses(Components);
  Builder.registerFunctionAnalyses(Functions);
  Builder.registerLoopAnalyses(Loops);
  Builder.crossRegisterProxies(Loops, Functions, Components, Modules);
  Passes.run(M, Modules);
}

TEST(Chip, Optimize) {
  expectChipOfMachine(
      [](Module &M, TargetMachine &Machine) { optimize(M, Machine); });
}

TEST(Chip, PassBuilder) {
  expectChipOfMachine([](Module &M, TargetMachine &Machine) {
    PassBuilder Builder(&Machine);
    registerWithPassBuilder(Builder);
    runPasses(M, Builder,
              Builder.buildPerModuleDefaultPipeline(OptimizationLevel::O3));
  });
}

TEST(Chip, Pass) {
  expectChipOfMachine([](Module &M, TargetMachine &Machine) {
    PassBuilder Builder(&Machine);
    ModulePassManager Passes;
    Passes.addPass(AttunePass({}, Machine));
    runPasses(M, Builder, std::move(Passes));
  });
}

TEST(Chip, CApi) {
  for (const char *Pipeline : {"attune", "default<O3>", "lto<O3>"})
    expectChipOfMachine([&](Module &M, TargetMachine &Machine) {
      cantFail(unwrap(AttuneRunPasses(
          wrap(&M), Pipeline, reinterpret_cast<LLVMTargetMachineRef>(&Machine),
          nullptr)));
    });
}

} // namespace
