#include "Summary.h"

#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

#include <fmt/core.h>

using namespace llvm;

namespace attune::tool {

static SmallVector<const Value *, 2> addressesOf(const Instruction &I) {
  if (const Value *Address = getLoadStorePointerOperand(&I))
    return {Address};
  if (const auto *Update = dyn_cast<AtomicRMWInst>(&I))
    return {Update->getPointerOperand()};
  if (const auto *Exchange = dyn_cast<AtomicCmpXchgInst>(&I))
    return {Exchange->getPointerOperand()};

  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  if (!Call || Call->isAssumeLikeIntrinsic() ||
      !Call->getMemoryEffects().doesAccessArgPointees())
    return {};
  SmallVector<const Value *, 2> Addresses;
  for (const Use &Operand : Call->args())
    if (Operand->getType()->isPtrOrPtrVectorTy())
      Addresses.push_back(Operand);
  return Addresses;
}

AccessCounts countAccesses(const Module &M, std::string Title) {
  AccessCounts Counts{std::move(Title), {}};
  for (const Function &F : M)
    for (const Instruction &I : instructions(F))
      for (const Value *Address : addressesOf(I))
        ++Counts.BySpace[Address->getType()->getPointerAddressSpace()];
  return Counts;
}

static std::string nameOfSpace(unsigned Space, const Triple &Triple) {
  using Names = std::map<unsigned, std::string>;
  static const Names Native = {{0, "generic"},
                               {1, "global"},
                               {3, "shared"},
                               {4, "constant"},
                               {5, "private"}};
  static const Names OfSPIRV = {{0, "private"},
                                {1, "global"},
                                {2, "constant"},
                                {3, "shared"},
                                {4, "generic"}};
  if ((Triple.isAMDGCN() || Triple.isNVPTX()) && Native.contains(Space))
    return Native.at(Space);
  if (Triple.isSPIROrSPIRV() && OfSPIRV.contains(Space))
    return OfSPIRV.at(Space);
  return fmt::format("addrspace({})", Space);
}

std::string formatAccesses(const AccessCounts &Before,
                           const AccessCounts &After, const Triple &Triple) {
  // The generic space always has a row: on a GPU, a count of zero is the goal.
  std::map<unsigned, std::pair<uint64_t, uint64_t>> Rows = {
      {Triple.isSPIROrSPIRV() ? 4U : 0U, {}}};
  for (auto [Space, Count] : Before.BySpace)
    Rows[Space].first = Count;
  for (auto [Space, Count] : After.BySpace)
    Rows[Space].second = Count;

  auto Row = [](const std::string &Label, const auto &Old, const auto &New) {
    return fmt::format("{:<20}{:>12}{:>14}\n", Label, Old, New);
  };
  std::string Table = Row("Accesses in the IR", Before.Title, After.Title);
  uint64_t AllBefore = 0;
  uint64_t AllAfter = 0;
  for (auto [Space, Counts] : Rows) {
    auto [Old, New] = Counts;
    Table += Row("  " + nameOfSpace(Space, Triple), Old, New);
    AllBefore += Old;
    AllAfter += New;
  }
  return Table + Row("  all", AllBefore, AllAfter);
}

std::string formatReport(const Report &Outcome) {
  auto Row = [](std::string_view Label, const auto &Figure) {
    return fmt::format("  {:<32}{:>12}\n", Label, Figure);
  };
  auto Time = [](double Seconds) {
    return fmt::format("{:.1f} ms", Seconds * 1000);
  };
  const Convergence &Solver = Outcome.Solver;

  std::string Text = "Rewrites\n";
  for (const Count &Made : Outcome.Counts)
    Text += Row(Made.Text, Made.Value);
  Text += "\nConvergence\n";
  Text += Row("solver runs", Solver.SolverRuns);
  Text += Row("attributes", Solver.Attributes);
  Text += Row("updates", Solver.Updates);
  Text += Row("most updates of one attribute", Solver.MostUpdatesOfOne);
  Text += Row("within the work budget", Solver.OutOfBudget ? "no" : "yes");
  Text += Row("seeding", Time(Solver.SeedSeconds));
  Text += Row("solving", Time(Solver.SolveSeconds));
  Text += Row("manifesting", Time(Solver.ManifestSeconds));
  return Text;
}

} // namespace attune::tool
