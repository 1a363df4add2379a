// filterc compiles a chain of signal filters to AMDGPU or PTX assembly.

#include "Translator.h"

#include "attune/Attune.h"

#include "llvm/IR/LegacyPassManager.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

static cl::OptionCategory Ours("filterc");
static cl::opt<std::string> Input(cl::Positional, cl::Required,
                                  cl::desc("FILE"), cl::cat(Ours));
static cl::opt<std::string> GPU("gpu", cl::desc("Such as gfx90a or sm_90"),
                                cl::init("gfx90a"), cl::cat(Ours));
static cl::opt<bool> Stock("stock", cl::desc("Leave Attune out, to compare"),
                           cl::cat(Ours));

static Expected<std::unique_ptr<TargetMachine>> machineFor(StringRef Name) {
  InitializeAllTargetInfos();
  InitializeAllTargets();
  InitializeAllTargetMCs();
  InitializeAllAsmPrinters();
  Triple Platform(Name.starts_with("sm_") ? "nvptx64-nvidia-cuda"
                                          : "amdgcn-amd-amdhsa");
  std::string Why;
  const Target *BackEnd = TargetRegistry::lookupTarget(Platform, Why);
  if (!BackEnd)
    return createStringError(Why);
#if LLVM_VERSION_MAJOR >= 22
  const Triple &For = Platform;
#else
  StringRef For = Platform.str();
#endif
  std::unique_ptr<MCSubtargetInfo> Known(
      BackEnd->createMCSubtargetInfo(For, "", ""));
  if (!Known->isCPUStringValid(Name))
    return createStringError("there is no GPU '" + Name + "'");
  return std::unique_ptr<TargetMachine>(
      BackEnd->createTargetMachine(Platform, Name, "", {}, std::nullopt));
}

static void runO3(Module &M, TargetMachine &Machine) {
  LoopAnalysisManager LAM;
  FunctionAnalysisManager FAM;
  CGSCCAnalysisManager CGAM;
  ModuleAnalysisManager MAM;
  PassBuilder PB(&Machine);

  // This is all that Attune takes.
  if (!Stock)
    attune::registerWithPassBuilder(PB);

  PB.registerFunctionAnalyses(FAM);
  PB.registerLoopAnalyses(LAM);
  PB.registerModuleAnalyses(MAM);
  PB.registerCGSCCAnalyses(CGAM);
  PB.crossRegisterProxies(LAM, FAM, CGAM, MAM);
  PB.buildPerModuleDefaultPipeline(OptimizationLevel::O3).run(M, MAM);
}

int main(int Argc, char **Argv) {
  cl::HideUnrelatedOptions(Ours);
  cl::ParseCommandLineOptions(Argc, Argv, "Compiles filters for a GPU\n");
  ExitOnError OrExit("filterc: error: ");
  std::unique_ptr<TargetMachine> Machine = OrExit(machineFor(GPU));

  LLVMContext Context;
  Module M(Input, Context);
  M.setTargetTriple(Machine->getTargetTriple());
  M.setDataLayout(Machine->createDataLayout());
  auto Source = MemoryBuffer::getFileOrSTDIN(Input);
  if (!Source)
    OrExit(createFileError(Input, Source.getError()));
  if (Error Mistake = translate((*Source)->getBuffer(), M))
    OrExit(createFileError(Input, std::move(Mistake)));

  runO3(M, *Machine);

  legacy::PassManager BackEnd;
  if (Machine->addPassesToEmitFile(BackEnd, outs(), nullptr,
                                   CodeGenFileType::AssemblyFile))
    OrExit(createStringError("this LLVM cannot write assembly for " + GPU));
  BackEnd.run(M);
}
