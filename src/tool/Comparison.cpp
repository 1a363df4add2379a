#include "Comparison.h"

#include "Messages.h"
#include "Names.h"

using namespace llvm;

namespace attune::tool {

Column::Column(std::string Title, Module &M, const TargetMachine *Machine,
               Detail Wanted)
    : InIR(countAccesses(M, std::move(Title))) {
  const Triple &Triple = M.getTargetTriple();
  if (Machine && Wanted != Detail::IR &&
      (Triple.isAMDGCN() || Triple.isNVPTX()))
    BackEnd.emplace(M, *Machine, Wanted == Detail::EachKernel);
}

std::optional<MachineCode> Column::machineCode() {
  if (!BackEnd)
    return std::nullopt;
  Expected<MachineCode> Code = BackEnd->wait();
  if (Code)
    return std::move(*Code);
  warn(fmt::format("the summary counts IR, since the back end fails for the "
                   "column '{}': {}",
                   InIR.Title, toString(Code.takeError())));
  return std::nullopt;
}

static std::string row(const std::string &Label, const auto &Old,
                       const auto &New) {
  return fmt::format("{:<34}{:>12}{:>14}\n", Label, Old, New);
}

static std::string formatTotals(const Figures &Old, const Figures &New) {
  std::string Rows;
  for (auto [Space, Name] : {std::pair(Generic, "generic"),
                             {Global, "global"},
                             {Shared, "shared"},
                             {Constant, "constant"},
                             {Private, "private"}})
    Rows += row(fmt::format("  {} accesses", Name), Old.Accesses[Space],
                New.Accesses[Space]);
  return Rows + row("  instructions", Old.Instructions, New.Instructions) +
         row("  stack bytes", Old.StackBytes, New.StackBytes);
}

static std::string formatKernels(const MachineCode &Old,
                                 const MachineCode &New) {
  if (New.Kernels.empty())
    return "";
  StringMap<Figures> Before;
  StringMap<unsigned> Namesakes;
  for (const auto &[Symbol, Counts] : Old.Kernels) {
    Before[Symbol] = Counts;
    ++Namesakes[kernelName(Symbol)];
  }
  auto Row = [](auto... Cells) {
    return fmt::format("{:>16}{:>18}{:>20}{:>18}  {}\n", Cells...);
  };
  auto Change = [](uint64_t From, uint64_t To) {
    return fmt::format("{} -> {}", From, To);
  };
  std::string Table =
      "\n" + Row("generic", "private", "instructions", "stack bytes", "kernel");
  for (const auto &[Symbol, Now] : New.Kernels) {
    Figures Was = Before.lookup(Symbol);
    std::string Name = kernelName(Symbol);
    Table += Row(Change(Was.Accesses[Generic], Now.Accesses[Generic]),
                 Change(Was.Accesses[Private], Now.Accesses[Private]),
                 Change(Was.Instructions, Now.Instructions),
                 Change(Was.StackBytes, Now.StackBytes),
                 Namesakes.lookup(Name) > 1 ? Symbol : Name);
  }
  return Table;
}

std::string compare(Column &Before, Column &After, const Triple &Triple) {
  std::optional<MachineCode> Old = Before.machineCode();
  std::optional<MachineCode> New = Old ? After.machineCode() : std::nullopt;
  if (!New)
    return formatAccesses(Before.InIR, After.InIR, Triple);
  std::string Heading = Triple.isNVPTX() ? "In the PTX" : "In the assembly";
  if (New->Processor.empty())
    warn("the module names no processor, so the summary is for LLVM's default; "
         "-mcpu sets one");
  else
    Heading += " for " + New->Processor;
  return row(Heading, Before.InIR.Title, After.InIR.Title) +
         formatTotals(Old->Total, New->Total) + formatKernels(*Old, *New);
}

} // namespace attune::tool
