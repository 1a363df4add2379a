#include "Table.h"

#include "Trial.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

using namespace llvm;

namespace attune::bench {

constexpr StringLiteral EraseLine = "\r\033[K";
constexpr const char *Columns =
    "{:{}}  {:{}} {:>9} {:>8} {:>9} {:>8} {:>8}  {}\n";

static std::string labelOf(const Workload &On) {
  return On.From ? fmt::format("{} {}", On.Name, On.Size) : On.Name;
}

Table::Table(ArrayRef<Result> Results, unsigned Repeat)
    : Results(Results), Repeat(Repeat) {
  for (const Result &Row : Results) {
    ModuleWidth = std::max(ModuleWidth, labelOf(*Row.On).size());
    PassWidth = std::max(PassWidth, Row.Pass.size());
  }
}

void Table::showProgress(const Result &Running) const {
  if (errs().is_displayed())
    errs() << EraseLine
           << fmt::format("[{}/{}] {}, trial {} of {}", Printed + 1,
                          Results.size(), Running.Pass,
                          Running.Seconds.size() + 1, Repeat);
}

bool Table::ReportContext(const Context & /*Host*/) {
  outs() << fmt::format(Columns, "module", ModuleWidth, "pass", PassWidth, "ms",
                        "/attune", "module MB", "more MB", "generic", "left");
  return true;
}

std::string Table::ratioToAttune(const Result &Row) const {
  for (const Result &Own : Results)
    if (Own.On == Row.On && Own.Pass == AllStages && !Own.Seconds.empty())
      return fmt::format("{:.2f}", *Row.Figures.getNumber("seconds") /
                                       *Own.Figures.getNumber("seconds"));
  return "-";
}

static std::string describeSolving(const json::Object &Solver, double Seconds) {
  const double Seed = *Solver.getNumber("seed_seconds");
  const double Solve = *Solver.getNumber("solve_seconds");
  const double Manifest = *Solver.getNumber("manifest_seconds");
  return fmt::format(
      "    ms: {:.1f} seed, {:.1f} solve, {:.1f} manifest, {:.1f} other\n"
      "    {} runs, {} attributes, {} updates, at most {} of one{}\n",
      Seed * 1e3, Solve * 1e3, Manifest * 1e3,
      std::max(0.0, Seconds - Seed - Solve - Manifest) * 1e3,
      *Solver.getInteger("runs"), *Solver.getInteger("attributes"),
      *Solver.getInteger("updates"), *Solver.getInteger("most_updates_of_one"),
      *Solver.getBoolean("out_of_budget") ? ", OUT OF WORK BUDGET" : "");
}

static std::string describeRewrites(const json::Object &Rewrites) {
  std::vector<std::string> Made;
  for (const auto &[Kind, Count] : Rewrites)
    if (*Count.getAsInteger())
      Made.push_back(fmt::format("{} {}", Kind.str(), *Count.getAsInteger()));
  sort(Made);
  return Made.empty() ? "    no rewrites\n"
                      : fmt::format("    {}\n", fmt::join(Made, ", "));
}

void Table::printRow(const Result &Row) const {
  if (Row.How != Ending::Done) {
    outs() << fmt::format("{:{}}  {:{}}  {}: {}\n", labelOf(*Row.On),
                          ModuleWidth, Row.Pass, PassWidth, Row.status().str(),
                          Row.Problem);
    return;
  }
  auto Figure = [&](StringRef Name) { return *Row.Figures.getNumber(Name); };
  auto Rounded = [](double Value) { return fmt::format("{:.1f}", Value); };
  outs() << fmt::format(
      Columns, labelOf(*Row.On), ModuleWidth, Row.Pass, PassWidth,
      Rounded(Figure("seconds") * 1e3), ratioToAttune(Row),
      Rounded(Figure("module_bytes") / 1e6),
      Rounded((Figure("peak_bytes") - Figure("module_bytes")) / 1e6),
      Figure("generic_before"), Figure("generic_after"));
  if (const json::Object *Solver = Row.Figures.getObject("solver"))
    outs() << describeSolving(*Solver, Figure("seconds"))
           << describeRewrites(*Row.Figures.getObject("rewrites"));
  if (std::optional<double> Own = Row.Figures.getNumber("seconds_in_attune"))
    outs() << fmt::format("    Attune took {:.1f} ms, which is {:.2f}%\n",
                          *Own * 1e3, *Own / Figure("seconds") * 100);
}

void Table::ReportRuns(const std::vector<Run> &Runs) {
  // The trials come first, and then their statistics.
  if (Runs.front().run_type != Run::RT_Iteration)
    return;
  if (errs().is_displayed())
    errs() << EraseLine;
  printRow(Results[Runs.front().family_index]);
  outs().flush();
  ++Printed;
}

} // namespace attune::bench
