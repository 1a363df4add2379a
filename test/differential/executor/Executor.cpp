#include "executor/Executor.h"

#include "Toolchain.h"
#include "executor/Lowering.h"
#include "executor/Outside.h"
#include "executor/ProgramState.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ExecutionEngine/Orc/CompileUtils.h"
#include "llvm/ExecutionEngine/Orc/LLJIT.h"
#include "llvm/IR/Verifier.h"

#include <fmt/core.h>

using namespace llvm;

namespace attune::fuzz {
namespace {

/// The launches of one kernel.
struct Schedule {
  const Function *Kernel;
  const GlobalVariable *Table;
  StructType *Arguments;
  Word Count;
  unsigned Lanes;
  unsigned FirstLane;

  std::string launcherName() const {
    return ("launch." + Table->getName()).str();
  }
};

bool accepts(const Function &Kernel, const StructType &Arguments) {
  auto Matches = [](const Argument &Parameter, const Type *Given) {
    const Type *InMemory = Parameter.getPointeeInMemoryValueType();
    return Given == (InMemory ? InMemory : Parameter.getType());
  };
  return all_of_zip(Kernel.args(), Arguments.elements(), Matches);
}

Expected<std::vector<Schedule>> schedulesOf(const Module &M) {
  std::vector<Schedule> Schedules;
  for (const GlobalVariable &Table : M.globals()) {
    if (!Table.hasAttribute(LaunchesAttribute) || Table.isDeclaration())
      continue;
    const Function *Kernel =
        M.getFunction(Table.getAttribute(LaunchesAttribute).getValueAsString());
    auto *Rows = dyn_cast<ArrayType>(Table.getValueType());
    auto *Row = Rows ? dyn_cast<StructType>(Rows->getElementType()) : nullptr;
    if (!Kernel || Kernel->isDeclaration() || !Row || !accepts(*Kernel, *Row))
      return createStringError("@" + Table.getName() +
                               " is not an array of a kernel's arguments");
    unsigned Lanes = 1;
    unsigned FirstLane = 0;
    auto Read = [&](StringRef Name, unsigned &Number) {
      return !Table.hasAttribute(Name) ||
             to_integer(Table.getAttribute(Name).getValueAsString(), Number);
    };
    if (!Read(LanesAttribute, Lanes) || !Read(FirstLaneAttribute, FirstLane))
      return createStringError("the lanes of @" + Table.getName() +
                               " are not a number");
    Schedules.push_back(
        {Kernel, &Table, Row, Rows->getNumElements(), Lanes, FirstLane});
  }
  if (Schedules.empty())
    return createStringError("the program launches no kernel: no variable has "
                             "the attribute \"launches\"");
  sort(Schedules, [](const Schedule &A, const Schedule &B) {
    return A.Table->getName() < B.Table->getName();
  });
  return Schedules;
}

Expected<std::unique_ptr<orc::LLJIT>> compileForHost(Module &M) {
  // Setting up a machine costs more than compiling a program.
  static const std::unique_ptr<TargetMachine> Machine =
      cantFail(cantFail(orc::JITTargetMachineBuilder::detectHost())
                   .setCodeGenOptLevel(CodeGenOptLevel::None)
                   .setRelocationModel(Reloc::PIC_)
                   .setCodeModel(CodeModel::Small)
                   .createTargetMachine());
  M.setTargetTriple(Machine->getTargetTriple());
  M.setDataLayout(Machine->createDataLayout());
  for (Function &F : M)
    F.setDoesNotThrow();
  if (verifyModule(M, &errs()))
    return createStringError("the executor made invalid IR");

  auto Code = orc::SimpleCompiler(*Machine)(M);
  if (!Code)
    return Code.takeError();
  auto Jit =
      orc::LLJITBuilder().setPlatformSetUp(orc::setUpInactivePlatform).create();
  if (Jit)
    if (Error E = (*Jit)->addObjectFile(std::move(*Code)))
      return E;
  return Jit;
}

/// UBSan would look for its signature in front of the compiled code.
__attribute__((no_sanitize("undefined"))) void
runLane(Launcher *Entry, const Object &Table, Word Offset) {
  Entry(Table.Bytes.data() + Offset, Table.Start + Offset);
}

Expected<Observations> launchAll(ArrayRef<Schedule> Schedules, orc::LLJIT &Jit,
                                 HostModule &Host, ProgramState &State,
                                 uint8_t Fill) {
  Device &Dev = Host.device();
  Observations Seen;
  for (const Schedule &S : Schedules) {
    Expected<orc::ExecutorAddr> Entry = Jit.lookup(S.launcherName());
    if (!Entry)
      return Entry.takeError();
    const Launch Config = {.Lanes = S.Lanes,
                           .FirstLane = S.FirstLane,
                           .Fill = Fill,
                           .GenericReachesPrivate = !S.Kernel->hasFnAttribute(
                               "amdgpu-no-flat-scratch-init")};
    const Object &Table = *Dev.memory().objectAt(Host.addressOf(*S.Table));
    for (Word Row = 0; Row != S.Count; ++Row) {
      const Word Offset = Row * Host.layout().getTypeAllocSize(S.Arguments);
      if (!S.Table->hasAttribute(KeepsMemoryAttribute))
        State.reset(Fill);
      Dev.run(Config,
              [&] { runLane(Entry->toPtr<Launcher>(), Table, Offset); });
      const std::string Heading =
          fmt::format("launch {} of @{}", Row, S.Kernel->getName().str());
      State.observe(Heading, Seen);
      Seen.push_back(
          fmt::format("{}: {} volatile bytes", Heading, Dev.volatileBytes()));
    }
  }
  return Seen;
}

} // namespace

Expected<Observations> execute(const Module &Inside, const Module &Outside,
                               CheckedClaims Checked) {
  Expected<std::unique_ptr<Module>> Linked = link(Inside, Outside);
  if (!Linked)
    return Linked.takeError();
  Module &Whole = **Linked;
  Expected<Gpu> Target = gpuOf(Whole);
  if (!Target)
    return Target.takeError();
  Expected<std::vector<Schedule>> Schedules = schedulesOf(Whole);
  if (!Schedules)
    return Schedules.takeError();

  if (any_of(*Schedules, [](const Schedule &S) { return S.Lanes > 1; }))
    markUniformityClaims(Whole, Checked);
  scalarize(Whole);
  Device Dev(*Target, chipOf(Whole) == ChipWithSharedStacks);
  HostModule Host(Whole, Dev);
  for (Function &F : Whole)
    if (!F.isDeclaration())
      lowerBody(F, Host);
  for (const Schedule &S : *Schedules)
    addLauncher(S.launcherName(), *S.Kernel, *S.Arguments, Host);
  auto Jit = compileForHost(Host.module());
  if (!Jit)
    return Jit.takeError();

  ProgramState State(Whole, Host);
  Expected<Observations> Seen = launchAll(*Schedules, **Jit, Host, State, 0xA5);
  if (!Seen)
    return Seen;
  Expected<Observations> Again =
      launchAll(*Schedules, **Jit, Host, State, 0x5A);
  if (Again && *Again != *Seen)
    return createStringError("the result depends on uninitialized memory");
  return Again;
}

} // namespace attune::fuzz
