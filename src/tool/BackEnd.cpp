#include "BackEnd.h"

#include "Messages.h"
#include "Reach.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"

using namespace llvm;

namespace attune::tool {

/// Saves the time to compile what is not counted.
static void dropUnreachedBodies(Module &M) {
  std::vector<const Function *> Order = Reach(M).from(entryPointsOf(M));
  DenseSet<const Function *> Reached(Order.begin(), Order.end());
  for (Function &F : M) {
    // An alias needs a definition.
    if (Reached.contains(&F) || F.isDeclaration() || F.hasAddressTaken())
      continue;
    F.deleteBody();
    F.setComdat(nullptr);
  }
}

/// Of the first kernel, on which -mcpu and -mattr have filled any gap.
static std::string attributeOf(const Module &M, StringRef Name) {
  std::vector<const Function *> Entries = entryPointsOf(M);
  if (Entries.empty())
    return "";
  return Entries.front()->getFnAttribute(Name).getValueAsString().str();
}

static Figures figuresFrom(ArrayRef<const Function *> Roots, const Reach &Calls,
                           const StringMap<Figures> &ByName) {
  Figures Sum;
  DenseMap<const Function *, uint64_t> Stack;
  for (const Function *F : Calls.from(Roots)) {
    Figures Own =
        F ? ByName.lookup(GlobalValue::dropLLVMManglingEscape(F->getName()))
          : Figures();
    for (auto [Total, Count] : zip(Sum.Accesses, Own.Accesses))
      Total += Count;
    Sum.Instructions += Own.Instructions;
    // A recursion counts once, since its back edge finds no entry yet.
    uint64_t Below = 0;
    for (const Function *Callee : Calls.calleesOf(F))
      Below = std::max(Below, Stack.lookup(Callee));
    Stack[F] = Own.StackBytes + Below;
    Sum.StackBytes = std::max(Sum.StackBytes, Stack[F]);
  }
  return Sum;
}

Expected<MachineCode> compile(Module &M, const TargetMachine &Model,
                              bool EachKernel) {
  InitializeAllAsmPrinters();
  InitializeAllAsmParsers();
  dropUnreachedBodies(M);
  for (Function &F : M)
    if (!F.hasName())
      F.setName("unnamed");

  // NVPTX heeds only the machine's processor, not a function's.
  std::string Processor = attributeOf(M, "target-cpu");
  TargetOptions Verbose;
  Verbose.MCOptions.AsmVerbose = true;
  std::unique_ptr<TargetMachine> Machine(Model.getTarget().createTargetMachine(
      M.getTargetTriple(), Processor, attributeOf(M, "target-features"),
      Verbose, std::nullopt));
  SmallString<0> Text;
  raw_svector_ostream OS(Text);
  legacy::PassManager Passes;
  Passes.add(new TargetLibraryInfoWrapperPass(M.getTargetTriple()));
  if (Machine->addPassesToEmitFile(Passes, OS, nullptr,
                                   CodeGenFileType::AssemblyFile))
    return failure("it cannot write assembly");
  Passes.run(M);

  // The back end inlines and renames functions too, so look only now.
  StringMap<Figures> ByName = readAssembly(Text, M.getTargetTriple().isNVPTX());
  Reach Calls(M);
  std::vector<const Function *> Entries = entryPointsOf(M);
  MachineCode Code{Processor, figuresFrom(Entries, Calls, ByName), {}};
  for (const Function *F : Entries)
    if (EachKernel && F->hasKernelCallingConv())
      Code.Kernels.emplace_back(F->getName(), figuresFrom(F, Calls, ByName));
  return Code;
}

} // namespace attune::tool
