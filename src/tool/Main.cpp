// attune-opt: reads a module, runs Attune, and writes the result or a report.

#include "../ir/Releases.h"
#include "Comparison.h"
#include "Explanation.h"
#include "Input.h"
#include "Messages.h"
#include "Output.h"
#include "Pipeline.h"
#include "Summary.h"
#include "Target.h"

#include "attune/Attune.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/LLVMRemarkStreamer.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/Process.h"

#include <csignal>

#include <unistd.h>

using namespace llvm;
using namespace attune;
using namespace attune::tool;

namespace {

enum PipelineLevel : unsigned { AttuneAlone, O1, O2, O3 };

struct CommandLine {
  cl::OptionCategory Category{"Options"};
  cl::cat Ours{Category};

  cl::opt<std::string> Input{cl::Positional, cl::desc("[input .ll or .bc]"),
                             cl::init("-"), Ours};
  cl::opt<std::string> Output{"o", cl::value_desc("file"), cl::init("-"),
                              cl::desc("Write the module to this file"), Ours};
  cl::opt<bool> AsText{"S", cl::desc("Write text instead of bitcode"), Ours};

  cl::opt<std::string> Parameters{
      "options", cl::value_desc("parameters"),
      cl::desc("Pass parameters, as in 'no-clone;work-budget=9'"), Ours};
  cl::opt<PipelineLevel> Level{
      cl::desc("Run LLVM's default pipeline with Attune in it:"),
      cl::values(clEnumVal(O1, "as opt -O1"), clEnumVal(O2, "as opt -O2"),
                 clEnumVal(O3, "as opt -O3")),
      cl::init(AttuneAlone), Ours};

  cl::opt<std::string> TripleName{"mtriple", cl::value_desc("triple"),
                                  cl::desc("Replace the module's triple"),
                                  Ours};
  cl::opt<std::string> CPU{
      "mcpu", cl::value_desc("processor"),
      cl::desc("For functions that name none, as in gfx90a or sm_90"), Ours};
  cl::list<std::string> Features{
      "mattr", cl::value_desc("+a,-b"), cl::CommaSeparated,
      cl::desc("Target features for functions that name none"), Ours};

  cl::opt<bool> Summary{
      "summary",
      cl::desc(
          "Count accesses and stack in the machine code, before and after"),
      Ours};
  cl::opt<bool> SummaryKernels{
      "summary-kernels", cl::desc("Like --summary, with a row for each kernel"),
      Ours};
  cl::opt<bool> SummaryIR{
      "summary-ir",
      cl::desc("Count accesses in the IR instead, which is quicker"), Ours};
  cl::opt<bool> Explain{
      "explain", cl::desc("Say what to change in the program, costliest first"),
      Ours};
  cl::opt<bool> ExplainAll{
      "explain-all", cl::desc("Like --explain, with every cause and place"),
      Ours};
  cl::opt<std::string> RemarksFile{"pass-remarks-output",
                                   cl::value_desc("file"),
                                   cl::desc("Save all remarks as YAML"), Ours};

  bool summarizes() const { return Summary || SummaryKernels || SummaryIR; }
  Detail detail() const {
    if (SummaryIR)
      return Detail::IR;
    return SummaryKernels ? Detail::EachKernel : Detail::MachineCode;
  }
  bool explains() const { return Explain || ExplainAll; }

  /// A report takes the place of the module, unless that is asked for too.
  bool writesModule() const {
    return Output.getNumOccurrences() > 0 || AsText ||
           !(summarizes() || explains());
  }
};

} // namespace

static constexpr const char *Overview =
    R"(Attune, an interprocedural optimizer for GPU modules

  attune-opt kernel.bc -o out.bc       run Attune alone
  attune-opt -O3 kernel.bc -o out.bc   run -O3 with Attune in it
  attune-opt -O3 kernel.bc --summary   compare that with stock -O3
  attune-opt -O3 kernel.bc --explain   say what stays generic or on the stack

  Without files it reads standard input and writes standard output.
  -pass-remarks=attune and -pass-remarks-missed=attune print its remarks.
)";

static void warnOfPassThrough(const Module &M) {
  const Triple &Triple = M.getTargetTriple();
  warn(fmt::format(
      "{} is left unchanged: {}; -mtriple sets one", M.getModuleIdentifier(),
      Triple.empty() ? "it has no target triple"
                     : "LLVM has no target for '" + Triple.str() + "'"));
}

/// Optimizes \p M, if it has a \p Machine, and returns the tables of --summary.
static std::vector<std::string> transform(Module &M, TargetMachine *Machine,
                                          const Options &Opts,
                                          const CommandLine &Flags) {
  std::optional<Column> Before;
  bool InPipeline = Machine && Flags.Level != AttuneAlone;
  if (Flags.summarizes() && InPipeline) {
    // Comparing with the input would credit Attune with the pipeline's work.
    LLVMContext Scratch;
    Before.emplace(fmt::format("stock -O{}", unsigned{Flags.Level}),
                   *stockResult(M, *Machine, Flags.Level, Scratch), Machine,
                   Flags.detail());
  } else if (Flags.summarizes()) {
    Before.emplace("before", M, Machine, Flags.detail());
  }

  std::optional<Report> Outcome;
  if (InPipeline)
    runPipelineWithAttune(M, *Machine, Flags.Level, Opts);
  else if (Machine)
    Outcome = optimize(M, *Machine, Opts);
  else
    warnOfPassThrough(M);

  if (!Before)
    return {};
  Column After(InPipeline ? "with Attune" : "after", M, Machine,
               Flags.detail());
  std::vector<std::string> Tables = {
      compare(*Before, After, M.getTargetTriple())};
  if (Outcome)
    Tables.push_back(formatReport(*Outcome));
  return Tables;
}

static Error checkFlags(const CommandLine &Flags) {
  if (Flags.Input.getNumOccurrences() == 0 &&
      sys::Process::StandardInIsUserInput())
    return failure("no input: name an .ll or .bc file, or see --help");
  if (Flags.SummaryKernels && Flags.SummaryIR)
    return failure("--summary-kernels needs the machine code, which "
                   "--summary-ir skips");
  if (!Flags.TripleName.empty() && !hasBackEnd(Triple(Flags.TripleName)))
    return failure("LLVM has no target for -mtriple={}",
                   Flags.TripleName.getValue());
  if (Error Unwritable = checkWritable(Flags.Output);
      Unwritable || Flags.RemarksFile.empty())
    return Unwritable;
  if (clashes(Flags.RemarksFile, Flags.Input, STDIN_FILENO))
    return failure("-pass-remarks-output={} would overwrite the input",
                   Flags.RemarksFile.getValue());
  if (Flags.writesModule() &&
      clashes(Flags.RemarksFile, Flags.Output, STDOUT_FILENO))
    return failure("-pass-remarks-output={} is where the module goes; give "
                   "each a file of its own",
                   Flags.RemarksFile.getValue());
  return checkWritable(Flags.RemarksFile);
}

/// No file is replaced until all are fully written. \p Remarks may be null.
static Error writeResults(const Module &M, ArrayRef<std::string> Reports,
                          OutputFile *Remarks, const CommandLine &Flags) {
  std::string Problems;
  raw_string_ostream OS(Problems);
  if (verifyModule(M, &OS))
    return failure("the result does not verify, which is a bug: {}", Problems);
  if (Error Failed = Remarks ? Remarks->flush() : Error::success())
    return Failed;

  OutputFile Result(Flags.writesModule() ? Flags.Output.getValue() : "-");
  if (Error Failed = Result.open())
    return Failed;
  if (Flags.writesModule())
    printModule(M, Result.stream(),
                Flags.AsText || Flags.Output.ends_with(".ll"));
  if (Error Failed = Result.flush())
    return Failed;

  bool ModuleIsOnStdout =
      Flags.writesModule() && isStandardOutput(Flags.Output);
  (ModuleIsOnStdout ? errs() : outs()) << join(Reports, "\n");
  if (Error Failed = finishWriting(outs(), "standard output"))
    return Failed;
  if (Error Failed = Result.commit())
    return Failed;
  return Remarks ? Remarks->commit() : Error::success();
}

static Error run(const CommandLine &Flags) {
  Expected<Options> Opts = Options::parse(Flags.Parameters);
  if (!Opts)
    return Opts.takeError();
  Opts->Log = &errs();
  if (Error Mistake = checkFlags(Flags))
    return Mistake;

  Explanation Why(Flags.ExplainAll);
  std::optional<OutputFile> Remarks;
  LLVMContext Context;
  Triple Override(
      Flags.TripleName.empty() ? "" : Triple::normalize(Flags.TripleName));
  Expected<std::unique_ptr<Module>> M =
      readModule(Flags.Input, Override, Context);
  if (!M)
    return M.takeError();
  Expected<std::unique_ptr<TargetMachine>> Machine = createTargetMachine(
      (*M)->getTargetTriple(), Flags.CPU, join(Flags.Features, ","));
  if (!Machine)
    return Machine.takeError();

  if (*Machine)
    nameProcessor(**M, Flags.CPU, join(Flags.Features, ","));
  if (Flags.explains())
    Why.listenTo(Context);
  if (!Flags.RemarksFile.empty()) {
    if (Error Failed = Remarks.emplace(Flags.RemarksFile).open())
      return Failed;
    cantFail(setupLLVMOptimizationRemarks(Context, Remarks->stream(),
                                          /*RemarksPasses=*/"", "yaml",
                                          /*RemarksWithHotness=*/false));
  }

  std::vector<std::string> Reports =
      transform(**M, Machine->get(), *Opts, Flags);
  if (Flags.explains() && *Machine)
    Reports.push_back(Why.format());
  finishRemarks(Context);
  return writeResults(**M, Reports, Remarks ? &*Remarks : nullptr, Flags);
}

int main(int Argc, char **Argv) {
  reserveStandardStreams();
  InitLLVM Init(Argc, Argv);
  setBugReportMsg("attune-opt crashed. Please report this to Attune's "
                  "maintainers, with the input and the command.\n");

  // A limit on file size is then a failed write, and not a crash.
  std::signal(SIGXFSZ, SIG_IGN);

  CommandLine Flags;
  cl::HideUnrelatedOptions(Flags.Category);
  cl::SetVersionPrinter([](raw_ostream &OS) {
    OS << fmt::format("{} {} (LLVM {})\n", ProgramName, version().str(),
                      LLVM_VERSION_STRING);
  });
  cl::ParseCommandLineOptions(Argc, Argv, Overview);

  if (Error Failed = run(Flags)) {
    WithColor::error(errs(), ProgramName)
        << toString(std::move(Failed)) << '\n';
    return 1;
  }
  return 0;
}
