// attune-bench times Attune beside LLVM's passes. See docs/performance.md.

#include "Meters.h"
#include "Table.h"
#include "Trial.h"
#include "tool/Messages.h"
#include "tool/Output.h"
#include "tool/Target.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"

#include <deque>

using namespace llvm;
using namespace attune;
using namespace attune::bench;
using tool::failure;

namespace {

struct CommandLine {
  cl::OptionCategory Category{"Options"};
  cl::cat Ours{Category};

  cl::list<std::string> Modules{cl::Positional,
                                cl::desc("[generator, .ll or .bc]..."), Ours};
  cl::list<uint64_t> Sizes{
      "sizes", cl::value_desc("N,N"), cl::CommaSeparated,
      cl::desc("Of generated modules (default: 1000,10000)"), Ours};
  cl::opt<GPU> Target{"gpu", cl::desc("Of generated modules:"),
                      cl::values(clEnumValN(GPU::AMDGPU, "amdgpu", "default"),
                                 clEnumValN(GPU::NVPTX, "nvptx", "")),
                      cl::init(GPU::AMDGPU), Ours};
  cl::opt<std::string> CPU{
      "mcpu", cl::value_desc("processor"),
      cl::desc("For functions that name none (default: gfx90a or sm_90)"),
      Ours};
  cl::opt<bool> AfterO3{"after-O3",
                        cl::desc("Run stock -O3 on each file first"), Ours};
  cl::opt<bool> Print{
      "print", cl::desc("Print one generated module, and measure nothing"),
      Ours};

  cl::list<std::string> Passes{
      "pass", cl::value_desc("pass"),
      cl::desc("Measure this in place of the usual ones; may be repeated"),
      Ours};
  cl::list<std::string> Plugins{"load-pass-plugin", cl::value_desc("file"),
                                cl::desc("For a --pass that it defines"), Ours};
  cl::opt<std::string> Parameters{
      "options", cl::value_desc("parameters"),
      cl::desc("Attune's parameters, as in 'no-clone;work-budget=9'"), Ours};

  cl::opt<unsigned> Repeat{"repeat", cl::value_desc("N"), cl::init(3),
                           cl::desc("Take the best of N trials (default: 3)"),
                           Ours};
  cl::opt<double> Seconds{
      "time-limit", cl::value_desc("seconds"), cl::init(60),
      cl::desc("Of processor time for one pass (default: 60)"), Ours};
  cl::opt<unsigned> MemoryMB{
      "memory-limit", cl::value_desc("MB"),
      cl::desc("For one pass (default: a third of the machine's)"), Ours};
  cl::opt<unsigned> StackKB{"stack", cl::value_desc("KB"), cl::init(1024),
                            cl::desc("Attune's stack (default: 1024)"), Ours};
  cl::opt<std::string> JSON{"json", cl::value_desc("file"),
                            cl::desc("Write all figures to this file"), Ours};
};

/// The modules, and a row for each pass on each of them.
class Session {
public:
  explicit Session(const CommandLine &Flags) : Flags(Flags) {}

  /// Returns whether Attune itself always finished.
  Expected<bool> run();

private:
  Error readRules();
  Error addModule(const std::string &Name);
  Error addFile(const std::string &Path);
  void addRows(const Workload &On, bool IsAMDGPU);
  void runTrialOf(Result &Row) const;

  const CommandLine &Flags;
  Rules Under;
  std::deque<Workload> Modules;
  std::deque<FileRemover> Scratch;
  std::vector<Result> Rows;
};

} // namespace

static std::string overview() {
  std::string Text = R"(Times Attune beside LLVM's passes

  attune-bench                       every generator, at two sizes
  attune-bench hub --sizes=100000    one generator
  attune-bench --after-O3 kernel.bc  a module of yours

  A --pass is `attune`, `attune-memory` for its memory stage alone,
  `attune-in-O3`, or a pipeline as for `opt -passes`. The generators are:

)";
  for (const Generator &Each : generators())
    Text += fmt::format("  {:12}{}\n", Each.Name.str(), Each.Description.str());
  return Text;
}

Error Session::readRules() {
  if (Flags.Repeat == 0)
    return failure("--repeat must be at least 1");
  if (!(Flags.Seconds > 0 && Flags.Seconds < 1e9))
    return failure("--time-limit must be above 0 and below 1e9");
  if (any_of(Flags.Sizes, [](uint64_t Size) { return Size < SmallestSize; }))
    return failure("--sizes must be at least {}", SmallestSize);
  Under.Plugins = ArrayRef<std::string>(Flags.Plugins);
  Under.Seconds = Flags.Seconds;
  Under.HeapBytes = Flags.MemoryMB ? uint64_t{1024} * 1024 * Flags.MemoryMB
                                   : machineMemoryBytes() / 3;
  Under.StackBytes = uint64_t{1024} * Flags.StackKB;
  if (Error Bad = Options::parse(Flags.Parameters).moveInto(Under.Attune))
    return Bad;
  return Flags.JSON.empty() ? Error::success()
                            : tool::checkWritable(Flags.JSON);
}

void Session::addRows(const Workload &On, bool IsAMDGPU) {
  std::vector<std::string> Passes(Flags.Passes.begin(), Flags.Passes.end());
  if (Passes.empty()) {
    Passes = {AllStages.str(), "verify", "infer-address-spaces",
              "attributor-light", "attributor"};
    if (IsAMDGPU)
      Passes.emplace_back("amdgpu-attributor");
  }
  for (const std::string &Pass : Passes)
    Rows.push_back({&On, Pass, Ending::Done, "", {}, {}});
}

Error Session::addFile(const std::string &Path) {
  if (!sys::fs::is_regular_file(Path))
    return failure("'{}' is neither a file nor a generator; see --help", Path);
  Workload &File = Modules.emplace_back();
  File.Name = File.Path = Path;
  File.CPU = Flags.CPU;
  SmallString<64> Optimized;
  if (Flags.AfterO3) {
    if (auto Bad = sys::fs::createTemporaryFile("attune", "bc", Optimized))
      return failure("cannot make a temporary file: {}", Bad.message());
    Scratch.emplace_back(Optimized);
  }
  const Outcome Checked =
      isolate([&] { return prepare(File, Optimized.str().str()); });
  if (Checked.How == Ending::Crashed)
    return failure("LLVM crashed on {}: {}", Path, Checked.Text);
  if (Checked.How != Ending::Done)
    return failure("{}", Checked.Text);
  if (Flags.AfterO3)
    File.Path = Optimized.str();
  addRows(File, Triple(Checked.Text).isAMDGCN());
  return Error::success();
}

Error Session::addModule(const std::string &Name) {
  const Generator *From = find_if(
      generators(), [&](const Generator &Each) { return Each.Name == Name; });
  if (From == generators().end())
    return addFile(Name);
  SmallVector<uint64_t> Sizes(Flags.Sizes.begin(), Flags.Sizes.end());
  if (Sizes.empty())
    Sizes = {1'000, 10'000};
  sort(Sizes);
  for (uint64_t Size : Sizes)
    addRows(Modules.emplace_back(
                Workload{Name, From, Size, Flags.Target, "", Flags.CPU}),
            Flags.Target == GPU::AMDGPU);
  return Error::success();
}

void Session::runTrialOf(Result &Row) const {
  for (const Result &Smaller : Rows)
    if (Smaller.How == Ending::TimedOut && Smaller.Pass == Row.Pass &&
        Smaller.On->From == Row.On->From && Smaller.On->Size < Row.On->Size)
      return Row.add({Ending::TimedOut, "already at a smaller size"});

  Outcome Trial = isolate([&]() -> Expected<std::string> {
    Expected<json::Object> Figures = runTrial(*Row.On, Row.Pass, Under);
    if (!Figures)
      return Figures.takeError();
    return formatv("{0}", json::Value(std::move(*Figures))).str();
  });
  if (Trial.How == Ending::TimedOut)
    Trial.Text = fmt::format("more than {} s", Under.Seconds);
  Row.add(Trial);
}

Expected<bool> Session::run() {
  if (Error Bad = readRules())
    return Bad;
  std::vector<std::string> Names(Flags.Modules.begin(), Flags.Modules.end());
  if (Names.empty())
    for (const Generator &Each : generators())
      Names.push_back(Each.Name.str());
  for (const std::string &Name : Names)
    if (Error Bad = addModule(Name))
      return Bad;
  if (Flags.Print) {
    const Workload &Only = Modules.front();
    if (Modules.size() != 1 || !Only.From)
      return failure("--print needs one generator and one of --sizes");
    outs() << Only.From->generate(Only.Target, Only.Size);
    return true;
  }

  Table Display(Rows, Flags.Repeat);
  for (Result &Row : Rows) {
    auto Body = [&](benchmark::State &State) {
      while (State.KeepRunning()) {
        Display.showProgress(Row);
        if (Row.How == Ending::Done)
          runTrialOf(Row);
        State.SetIterationTime(Row.Seconds.empty() ? 0 : Row.Seconds.back());
      }
    };
    benchmark::RegisterBenchmark(Row.Pass.c_str(), Body)
        ->UseManualTime()
        ->Iterations(1)
        ->Repetitions(Flags.Repeat);
  }
  // Google Benchmark's variables must not leave out a row.
  benchmark::RunSpecifiedBenchmarks(&Display, ".");
  benchmark::ClearRegisteredBenchmarks();

  if (!Flags.JSON.empty())
    if (Error Bad = writeResults(Rows, Under.Attune.str(), Flags.JSON))
      return Bad;
  return none_of(Rows, [](const Result &Row) {
    return Row.How == Ending::Failed ||
           (Row.How != Ending::Done && isAttune(Row.Pass));
  });
}

int main(int Argc, char **Argv) {
  CommandLine Flags;
  cl::HideUnrelatedOptions(Flags.Category);
  cl::ParseCommandLineOptions(Argc, Argv, overview());
  // Once, so that no child counts the targets' tables as its module.
  tool::hasBackEnd(Triple());

  Expected<bool> Finished = Session(Flags).run();
  if (!Finished) {
    WithColor::error(errs(), "attune-bench")
        << toString(Finished.takeError()) << '\n';
    return EXIT_FAILURE;
  }
  return *Finished ? EXIT_SUCCESS : EXIT_FAILURE;
}
