#include "campaign/Campaign.h"

#include "campaign/Case.h"
#include "campaign/Failure.h"

#include "llvm/Support/raw_ostream.h"

#include <fmt/core.h>

#include <chrono>

using namespace llvm;

namespace attune::fuzz {
namespace {

constexpr double SecondsBetweenReports = 10;

class Tally {
public:
  void add(const Case &C, const Verdict &V) {
    ++Programs;
    if (!V.passed()) {
      ++Failed;
      return;
    }
    WithoutBackEnd += V.Is == Verdict::PassedWithoutBackEnd ? 1 : 0;
    ++PassedOn[C.Uses.Target];
    if (C.Uses.isSPIRV() && C.How.RunsBackEnd &&
        V.Is != Verdict::PassedWithoutBackEnd)
      ++(V.Is == Verdict::Passed ? Valid : NoLongerValid);
    Rewritten += V.Rewrites.empty() ? 0 : 1;
    for (const auto &[Name, Times] : V.Rewrites) {
      Rewrites[Name].Times += Times;
      ++Rewrites[Name].Programs;
    }
  }

  void addStockFailure() { ++StockFailures; }

  uint64_t programs() const { return Programs; }
  uint64_t failed() const { return Failed; }
  /// Chance costs about one in 100, whatever the edits are.
  bool breaksSPIRV() const { return NoLongerValid > 2 + Valid / 25; }
  bool fired(const std::string &Name) const { return Rewrites.contains(Name); }

  void print() {
    auto Row = [](uint64_t Count, StringRef What) {
      outs() << fmt::format("{:>9}  {}\n", Count, What.str());
    };
    Row(PassedOn[Gpu::AMDGPU], "passed on AMDGPU");
    Row(PassedOn[Gpu::NVPTX], "passed on NVPTX");
    Row(PassedOn[Gpu::SPIRV], "passed on SPIR-V");
    Row(Failed, "failed");
    Row(Rewritten, "were changed by Attune");
    Row(WithoutBackEnd, "do not compile, with or without Attune");
    Row(Valid, "give valid SPIR-V");
    Row(NoLongerValid, "give valid SPIR-V only without Attune");
    Row(StockFailures, "break in LLVM's own passes, and ran without them");
    outs() << fmt::format("\n{:>9}  {:>9}  rewrite\n", "times", "programs");
    for (const auto &[Name, Fired] : Rewrites)
      outs() << fmt::format("{:>9}  {:>9}  {}\n", Fired.Times, Fired.Programs,
                            Name);
  }

private:
  struct Firings {
    uint64_t Times = 0;
    uint64_t Programs = 0;
  };
  uint64_t Programs = 0;
  uint64_t Rewritten = 0;
  uint64_t WithoutBackEnd = 0;
  uint64_t Valid = 0;
  uint64_t NoLongerValid = 0;
  uint64_t StockFailures = 0;
  uint64_t Failed = 0;
  std::map<Gpu, uint64_t> PassedOn;
  std::map<std::string, Firings> Rewrites;
};

Verdict judge(const Case &C, std::string &Program) {
  if (Error E = C.program().moveInto(Program))
    return {Verdict::Invalid, "generate", toString(std::move(E)), {}};
  return check(Program, C.How);
}

void describe(StringRef Heading, const Case &C, const Verdict &V) {
  outs() << fmt::format("{}: seed {}, in step {}: {}", Heading.str(), C.Seed,
                        V.Step, V.Details);
}

Error checkSeed(const Campaign &Plan, uint64_t Seed, Tally &Seen) {
  Case C(Seed);
  C.How.RunsBackEnd = Plan.RunsBackEnd;
  std::string Program;
  Verdict V = judge(C, Program);
  if (Plan.Verbose && V.Is != Verdict::Passed && V.Is != Verdict::Failed)
    describe("note", C, V);
  if ((V.Is == Verdict::Invalid && !C.Preparation.empty()) ||
      V.Is == Verdict::StockFails) {
    Seen.addStockFailure();
    C.Preparation = C.How.Pipeline = C.How.FollowUp = "";
    Program.clear();
    V = judge(C, Program);
  }
  Seen.add(C, V);
  if (V.passed())
    return Error::success();

  // An invalid program fails too: the generator or the executor is wrong.
  describe("FAILED", C, V);
  if (Program.empty())
    return Error::success();
  return keepFailure(fmt::format("{}/{}", Plan.FailureFolder, Seed), Program,
                     C.How, V,
                     V.Is == Verdict::Failed ? Plan.ReduceSeconds : 0);
}

} // namespace

Error Campaign::run() const {
  const auto Start = std::chrono::steady_clock::now();
  auto Seconds = [&] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() -
                                         Start)
        .count();
  };
  Tally Seen;
  double LastReport = 0;
  constexpr unsigned MostSkippedInARow = 100'000;
  unsigned Skipped = 0;
  for (uint64_t Seed = FirstSeed;
       Seen.programs() != Count && (KeepGoing || Seen.failed() == 0) &&
       (Minutes == 0 || Seconds() < 60 * Minutes);
       ++Seed) {
    if ((OnlyHazards || !Containing.empty()) &&
        !Case(Seed).isHazardWith(Containing)) {
      if (++Skipped == MostSkippedInARow)
        return createStringError("no hazard contains '" + Containing + "'");
      continue;
    }
    Skipped = 0;
    if (OnlySPIRV && !Case(Seed).Uses.isSPIRV())
      continue;
    if (Error E = checkSeed(*this, Seed, Seen))
      return E;
    if (Seconds() - LastReport >= SecondsBetweenReports) {
      LastReport = Seconds();
      outs() << fmt::format("{:.0f} s: {} programs, {} failed\n", LastReport,
                            Seen.programs(), Seen.failed());
    }
  }

  outs() << fmt::format("\n{} programs from seed {} in {:.0f} s\n",
                        Seen.programs(), FirstSeed, Seconds());
  Seen.print();
  if (Seen.failed() != 0)
    return createStringError("the campaign found a fault");
  if (Seen.breaksSPIRV())
    return createStringError("too many programs give valid SPIR-V only without "
                             "Attune; --verbose lists them");
  for (const std::string &Name : MustFire)
    if (!Seen.fired(Name))
      return createStringError(Name + " never fired");
  return Error::success();
}

} // namespace attune::fuzz
