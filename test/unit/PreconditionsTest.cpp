// A compiler that links the library may forget to describe its target. No tool
// lets that happen, so no lit test can show it.

#include "attune/Attune.h"

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"

#include "ir/Releases.h"
#include "gmock/gmock.h"
#include "gtest/gtest.h"

using namespace llvm;
using testing::HasSubstr;

namespace {

struct MissedRemarks : DiagnosticHandler {
  bool isMissedOptRemarkEnabled(StringRef) const override { return true; }
  bool handleDiagnostics(const DiagnosticInfo &Info) override {
    if (const auto *Remark = dyn_cast<OptimizationRemarkMissed>(&Info))
      Text += Remark->getMsg();
    return true;
  }
  std::string Text;
};

class Preconditions : public testing::Test {
protected:
  Preconditions() {
    InitializeAllTargetInfos();
    InitializeAllTargets();
    InitializeAllTargetMCs();
    Context.setDiagnosticHandler(std::make_unique<MissedRemarks>());
    SMDiagnostic Problem;
    M = parseAssemblyString(R"(
      target triple = "amdgcn-amd-amdhsa"
      define internal void @put(ptr %p, i32 %lane) noinline {
        %scaled = mul i32 %lane, %lane
        %mixed = xor i32 %scaled, 5
        store i32 %mixed, ptr %p
        ret void
      }
      define amdgpu_kernel void @kernel(ptr addrspace(1) %g) {
        %p = addrspacecast ptr addrspace(1) %g to ptr
        %lane = call i32 @llvm.amdgcn.workitem.id.x()
        call void @put(ptr %p, i32 %lane)
        ret void
      })",
                            Problem, Context);
    M->setDataLayout(attune::defaultLayoutOf(AMDGPU));
  }

  static std::unique_ptr<TargetMachine> machineFor(const Triple &Target) {
    std::string Why;
    return std::unique_ptr<TargetMachine>(
        TargetRegistry::lookupTarget(Target, Why)
            ->createTargetMachine(Target, "", "", {}, {}));
  }

  bool callChanges(const Triple &Target) {
    return attune::optimize(*M, *machineFor(Target)).Changed;
  }

  bool passChanges(TargetIRAnalysis Target) {
    FunctionAnalysisManager Functions;
    ModuleAnalysisManager Modules;
    Functions.registerPass([&] { return std::move(Target); });
    Functions.registerPass([] { return PassInstrumentationAnalysis(); });
    Modules.registerPass([] { return PassInstrumentationAnalysis(); });
    Modules.registerPass(
        [&] { return FunctionAnalysisManagerModuleProxy(Functions); });
    ModulePassManager Passes;
    Passes.addPass(attune::AttunePass());
    std::string Before = text();
    Passes.run(*M, Modules);
    return text() != Before;
  }

  std::string text() const {
    std::string Text;
    raw_string_ostream(Text) << *M;
    return Text;
  }

  const std::string &remarks() const {
    return static_cast<const MissedRemarks *>(Context.getDiagHandlerPtr())
        ->Text;
  }

  const Triple AMDGPU{"amdgcn-amd-amdhsa"};
  LLVMContext Context;
  std::unique_ptr<Module> M;
};

} // namespace

TEST_F(Preconditions, TheCallTakesAnotherSystemOfTheSameArchitecture) {
  EXPECT_TRUE(callChanges(Triple("amdgcn-mesa-mesa3d")));
}

TEST_F(Preconditions, TheCallRefusesAnotherArchitecture) {
  EXPECT_FALSE(callChanges(Triple("nvptx64-nvidia-cuda")));
  EXPECT_THAT(remarks(), HasSubstr("and the target machine for 'nvptx64"));
}

TEST_F(Preconditions, TheCallRefusesAModuleWithoutALayout) {
  M->setDataLayout("");
  EXPECT_FALSE(callChanges(AMDGPU));
  EXPECT_THAT(remarks(), HasSubstr("has no data layout"));
}

TEST_F(Preconditions, ThePassWorksInAManagerOfItsOwn) {
  EXPECT_TRUE(passChanges(machineFor(AMDGPU)->getTargetIRAnalysis()));
  EXPECT_THAT(text(), HasSubstr("store i32 %mixed, ptr addrspace(1)"));
}

TEST_F(Preconditions, ThePassRefusesAModuleWithoutALayout) {
  M->setDataLayout("");
  EXPECT_FALSE(passChanges(machineFor(AMDGPU)->getTargetIRAnalysis()));
  EXPECT_THAT(remarks(), HasSubstr("has no data layout"));
}

TEST_F(Preconditions, WithoutAMachineALaneNumberIsNotTakenAsUniform) {
  EXPECT_FALSE(passChanges(TargetIRAnalysis())) << text();
  EXPECT_THAT(remarks(), HasSubstr("has no target machine for 'amdgcn"));
}
