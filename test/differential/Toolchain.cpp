#include "Toolchain.h"

#include "attune/Attune.h"

#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace attune::fuzz {
namespace {

constexpr StringLiteral ChipAttribute = "target-cpu";

std::unique_ptr<TargetMachine>
createMachine(StringRef TripleName, StringRef Chip, StringRef Features) {
  const Triple TargetTriple(TripleName);
  std::string Problem;
  const Target *Found = TargetRegistry::lookupTarget(TargetTriple, Problem);
  if (!Found)
    reportFatalUsageError(Twine(Problem));
  return std::unique_ptr<TargetMachine>(Found->createTargetMachine(
      TargetTriple, Chip, Features, TargetOptions(), std::nullopt));
}

TargetMachine &machineFor(Gpu Target, StringRef Chip = "") {
  static const auto NVPTX =
      createMachine("nvptx64-nvidia-cuda", "sm_90", "+ptx80");
  static const auto SPIRV = createMachine("spirv64-unknown-unknown", "", "");
  static StringMap<std::unique_ptr<TargetMachine>> AMDGPU;
  if (Target == Gpu::SPIRV)
    return *SPIRV;
  if (Target == Gpu::NVPTX)
    return *NVPTX;
  if (Chip.empty())
    Chip = AMDGPUChips[0];
  std::unique_ptr<TargetMachine> &Machine = AMDGPU[Chip];
  if (!Machine) {
    Machine = createMachine("amdgcn-amd-amdhsa", Chip, "");
    // As HIP does. Only then does the back end run GVN, which makes phis.
    Machine->setOptLevel(CodeGenOptLevel::Aggressive);
  }
  return *Machine;
}

/// Sets one of LLVM's options, which are global, for a while.
class ScopedOption {
public:
  ScopedOption(StringRef Name, StringRef Value)
      : Option(*cl::getRegisteredOptions()[Name]) {
    Option.addOccurrence(0, Name, Value);
  }
  ScopedOption(const ScopedOption &) = delete;
  ScopedOption &operator=(const ScopedOption &) = delete;
  ~ScopedOption() { Option.reset(); }

private:
  cl::Option &Option;
};

/// LLVM's own description of `MOV64_PARAM` is wrong, so the verifier rejects
/// every such function, whatever it does.
bool usesByValParameter(const Function &F) {
  return F.getCallingConv() != CallingConv::PTX_Kernel &&
         any_of(F.args(), [](const Argument &Parameter) {
           return Parameter.hasByValAttr() && !Parameter.use_empty();
         });
}

void warmUp(Gpu Target, StringRef Chip) {
  LLVMContext Context;
  Module M("empty", Context);
  setTarget(M, Target);
  Function *F =
      Function::Create(FunctionType::get(Type::getVoidTy(Context), false),
                       GlobalValue::ExternalLinkage, "f", M);
  ReturnInst::Create(Context, BasicBlock::Create(Context, "", F));
  setChip(M, Chip);
  cantFail(runPipeline(M, "default<O2>", nullptr));
  cantFail(generateCode(M));
}

Error run(Module &M, StringRef Pipeline, PassBuilder &Builder) {
  LoopAnalysisManager Loops;
  FunctionAnalysisManager Functions;
  CGSCCAnalysisManager Components;
  ModuleAnalysisManager Modules;
  Builder.registerModuleAnalyses(Modules);
  Builder.registerCGSCCAnalyses(Components);
  Builder.registerFunctionAnalyses(Functions);
  Builder.registerLoopAnalyses(Loops);
  Builder.crossRegisterProxies(Loops, Functions, Components, Modules);

  ModulePassManager Manager;
  if (Error E = Builder.parsePassPipeline(Manager, Pipeline))
    return E;
  Manager.run(M, Modules);
  return Error::success();
}

} // namespace

void initializeToolchain() {
  InitializeAllTargetInfos();
  InitializeAllTargets();
  InitializeAllTargetMCs();
  InitializeAllAsmPrinters();
  InitializeAllAsmParsers();
}

void warmUpToolchain() {
  for (const StringRef Chip : AMDGPUChips)
    warmUp(Gpu::AMDGPU, Chip);
  warmUp(Gpu::AMDGPU, ChipWithSharedStacks);
  warmUp(Gpu::NVPTX, "");
  warmUp(Gpu::SPIRV, "");
}

Expected<Gpu> gpuOf(const Module &M) {
  for (const Gpu Target : {Gpu::AMDGPU, Gpu::NVPTX, Gpu::SPIRV})
    if (M.getTargetTriple() == machineFor(Target).getTargetTriple())
      return Target;
  return createStringError("the target is '" + M.getTargetTriple().str() +
                           "', not amdgcn-amd-amdhsa, nvptx64-nvidia-cuda or "
                           "spirv64-unknown-unknown");
}

StringRef chipOf(const Module &M) {
  for (const Function &F : M)
    if (F.hasFnAttribute(ChipAttribute))
      return F.getFnAttribute(ChipAttribute).getValueAsString();
  return "";
}

TargetMachine &machineOf(const Module &M) {
  return machineFor(cantFail(gpuOf(M)), chipOf(M));
}

void setTarget(Module &M, Gpu Target) {
  M.setTargetTriple(machineFor(Target).getTargetTriple());
  M.setDataLayout(machineFor(Target).createDataLayout());
}

void setChip(Module &M, StringRef Chip) {
  for (Function &F : M)
    if (!Chip.empty() && !F.isIntrinsic())
      F.addFnAttr(ChipAttribute, Chip);
}

Error runPipeline(Module &M, StringRef Pipeline, const Options *Attune) {
  Expected<Gpu> Target = gpuOf(M);
  if (!Target)
    return Target.takeError();
  // The executor does not model the packed form of shared variables. The back
  // end packs them in any case.
  const ScopedOption KeepShared("amdgpu-enable-lower-module-lds", "false");
  PassBuilder Builder(&machineOf(M));
  if (Attune)
    registerWithPassBuilder(Builder, *Attune);
  return run(M, Pipeline, Builder);
}

void scalarize(Module &M) {
  // Without a target, no masked access counts as legal.
  PassBuilder Builder;
  cantFail(run(M, "function(scalarize-masked-mem-intrin,scalarizer)", Builder));
}

Expected<std::string> generateCode(Module &M) {
  Expected<Gpu> Target = gpuOf(M);
  if (!Target)
    return Target.takeError();

  SmallString<0> Assembly;
  raw_svector_ostream Stream(Assembly);
  legacy::PassManager Manager;
  bool Refused = false;
  {
    const bool Verifies =
        *Target == Gpu::AMDGPU ||
        (*Target == Gpu::NVPTX && none_of(M, usesByValParameter));
    const ScopedOption Verify("verify-machineinstrs",
                              Verifies ? "true" : "false");
    Refused = machineOf(M).addPassesToEmitFile(
        Manager, Stream, nullptr,
        *Target == Gpu::SPIRV ? CodeGenFileType::ObjectFile
                              : CodeGenFileType::AssemblyFile);
  }
  if (!Refused)
    Manager.run(M);
  if (Refused || M.getContext().getDiagHandlerPtr()->HasErrors)
    return createStringError("the back end rejects the module");
  return Assembly.str().str();
}

} // namespace attune::fuzz
