#include "Toolchain.h"
#include "campaign/Campaign.h"
#include "campaign/Case.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace attune;
using namespace attune::fuzz;

namespace {

cl::OptionCategory Ours("Options");
cl::SubCommand Run("run", "Generate programs and check each");
cl::SubCommand Print("print", "Print the program of one seed");
cl::SubCommand Check("check", "Check the program in a file");

cl::opt<uint64_t> Seed("seed", cl::desc("The first seed (default: 1)"),
                       cl::init(1), cl::sub(Run), cl::sub(Print),
                       cl::cat(Ours));
cl::opt<uint64_t> Count("count",
                        cl::desc("Stop after this many programs (default: "
                                 "1000, unless --minutes is given)"),
                        cl::init(1000), cl::sub(Run), cl::cat(Ours));
cl::opt<double> Minutes("minutes", cl::desc("Stop after this time"),
                        cl::sub(Run), cl::cat(Ours));
cl::opt<bool> KeepGoing("keep-going", cl::desc("Go on after a failure"),
                        cl::sub(Run), cl::cat(Ours));
cl::opt<bool>
    OnlyHazards("hazards", cl::sub(Run), cl::cat(Ours),
                cl::desc("Skip the seeds of other programs than hazards"));
cl::opt<bool> OnlySPIRV(
    "spirv", cl::sub(Run), cl::cat(Ours),
    cl::desc("Skip the seeds of programs for other targets than SPIR-V"));
cl::opt<std::string>
    Containing("containing", cl::sub(Run), cl::cat(Ours),
               cl::value_desc("text"),
               cl::desc("Check only the hazards that contain this"));
cl::opt<bool> Verbose("verbose", cl::desc("Also show where stock LLVM fails"),
                      cl::sub(Run), cl::cat(Ours));
cl::list<std::string> MustFire("must-fire", cl::CommaSeparated,
                               cl::desc("Fail unless these rewrites are made"),
                               cl::sub(Run), cl::cat(Ours));
cl::opt<std::string> Failures("failures", cl::value_desc("folder"),
                              cl::desc("Where to keep programs that fail"),
                              cl::init("fuzz-failures"), cl::sub(Run),
                              cl::cat(Ours));
cl::opt<unsigned> ReduceSeconds(
    "reduce-seconds", cl::init(180), cl::sub(Run), cl::cat(Ours),
    cl::desc("The time for llvm-reduce on each failure (default: 180)"));
cl::opt<bool> NoBackEnd("no-back-end", cl::desc("Leave out the slowest check"),
                        cl::sub(Run), cl::sub(Check), cl::cat(Ours));

cl::opt<std::string> File(cl::Positional, cl::Required, cl::desc("FILE"),
                          cl::sub(Check), cl::cat(Ours));
cl::opt<std::string> Parameters("options",
                                cl::desc("Attune's parameters, as in attune<>"),
                                cl::sub(Check), cl::cat(Ours));
cl::opt<std::string>
    Pipeline("pipeline", cl::desc("Run Attune within this default pipeline"),
             cl::sub(Check), cl::cat(Ours));
cl::opt<std::string>
    FollowUp("follow-up", cl::sub(Check), cl::cat(Ours),
             cl::desc("Run this stock pipeline before the back end"));
cl::opt<bool> JoinsFollowUp("attune-in-follow-up", cl::sub(Check),
                            cl::cat(Ours),
                            cl::desc("Add Attune to that pipeline"));
cl::opt<std::string> ExpectFailure(
    "expect-failure", cl::value_desc("step"), cl::sub(Check), cl::cat(Ours),
    cl::desc("Succeed only if this step fails, as llvm-reduce wants"));

Error runCampaign() {
  if (Minutes < 0)
    return createStringError("--minutes is negative");
  if (OnlySPIRV && (OnlyHazards || !Containing.empty()))
    return createStringError("no hazard is for SPIR-V");
  warmUpToolchain();
  const bool OnlyTimed = Minutes > 0 && Count.getNumOccurrences() == 0;
  return Campaign{.FirstSeed = Seed,
                  .Count = OnlyTimed ? UINT64_MAX : Count,
                  .Minutes = Minutes,
                  .KeepGoing = KeepGoing,
                  .OnlyHazards = OnlyHazards,
                  .OnlySPIRV = OnlySPIRV,
                  .Containing = Containing,
                  .RunsBackEnd = !NoBackEnd,
                  .Verbose = Verbose,
                  .MustFire = {MustFire.begin(), MustFire.end()},
                  .FailureFolder = Failures,
                  .ReduceSeconds = ReduceSeconds}
      .run();
}

Error printProgram() {
  std::string Program;
  if (Error E = Case(Seed).program().moveInto(Program))
    return E;
  outs() << Program;
  return Error::success();
}

Error checkFile() {
  auto Buffer = MemoryBuffer::getFileOrSTDIN(File);
  if (!Buffer)
    return createFileError(File, Buffer.getError());
  Trial How = {.Opts = {},
               .Pipeline = Pipeline,
               .FollowUp = FollowUp,
               .JoinsFollowUp = JoinsFollowUp,
               .RunsBackEnd = !NoBackEnd};
  How.RunsAgain =
      cl::getRegisteredOptions()["debug-counter"]->getNumOccurrences() == 0;
  if (Error E = Options::parse(Parameters).moveInto(How.Opts))
    return E;

  if (!ExpectFailure.empty()) {
    How.RunsBackEnd = ExpectFailure == "back-end";
    const Verdict V = check((*Buffer)->getBuffer(), How);
    if (V.Is == Verdict::Failed && V.Step == ExpectFailure)
      return Error::success();
    return createStringError("step " + ExpectFailure + " does not fail");
  }
  const Verdict V = check((*Buffer)->getBuffer(), How);
  for (const auto &[Name, Times] : V.Rewrites)
    outs() << Name << ": " << Times << '\n';
  if (V.passed() && V.Is != Verdict::ValidOnlyWithoutAttune)
    return Error::success();
  return createStringError(
      "in step " + V.Step +
      (V.Is == Verdict::StockFails ? ", and without Attune too: " : ": ") +
      StringRef(V.Details).rtrim());
}

Error dispatch() {
  if (Run)
    return runCampaign();
  if (Print)
    return printProgram();
  if (Check)
    return checkFile();
  return createStringError("give one of run, print and check; see --help");
}

} // namespace

int main(int Count, char **Arguments) {
  initializeToolchain();
  cl::HideUnrelatedOptions(Ours);
  cl::ParseCommandLineOptions(Count, Arguments,
                              "Runs GPU programs before and after Attune\n");
  Error Problem = dispatch();
  outs().flush();
  const int Status = Problem ? EXIT_FAILURE : EXIT_SUCCESS;
  logAllUnhandledErrors(std::move(Problem), errs(), "attune-fuzz: ");
  return Status;
}
