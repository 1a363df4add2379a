#include "Result.h"

#include "attune/Attune.h"

#include "llvm/Config/llvm-config.h"
#include "llvm/TargetParser/Host.h"

#include <benchmark/benchmark.h>

using namespace llvm;

namespace attune::bench {

constexpr int JSONVersion = 1;

#ifdef NDEBUG
constexpr bool HasAssertions = false;
#else
constexpr bool HasAssertions = true;
#endif

void Result::add(const Outcome &Trial) {
  How = Trial.How;
  if (How != Ending::Done) {
    Problem = Trial.Text;
    return;
  }
  json::Object New = *cantFail(json::parse(Trial.Text)).getAsObject();
  Seconds.push_back(*New.getNumber("seconds"));
  if (Seconds.back() == *min_element(Seconds))
    Figures = std::move(New);
}

StringRef Result::status() const {
  switch (How) {
  case Ending::Done:
    return "done";
  case Ending::Failed:
    return "failed";
  case Ending::Crashed:
    return "crashed";
  case Ending::TimedOut:
    return "timed out";
  }
  llvm_unreachable("not an ending");
}

static std::string asText(const std::string &Bytes) {
  return json::isUTF8(Bytes) ? Bytes : json::fixUTF8(Bytes);
}

json::Object Result::toJSON() const {
  json::Object Entry = How == Ending::Done ? Figures : json::Object();
  Entry["module"] = asText(On->Name);
  Entry["size"] = On->From ? json::Value(On->Size) : nullptr;
  Entry["pass"] = asText(Pass);
  Entry["status"] = status();
  Entry["trial_seconds"] = json::Array(Seconds);
  if (How != Ending::Done)
    Entry["problem"] = asText(Problem);
  return Entry;
}

Error writeResults(ArrayRef<Result> Results, const std::string &Options,
                   const std::string &Path) {
  json::Array Entries;
  for (const Result &Each : Results)
    if (Each.How != Ending::Done || !Each.Seconds.empty())
      Entries.push_back(Each.toJSON());
  const benchmark::CPUInfo &Host = benchmark::CPUInfo::Get();
  const json::Value File =
      json::Object{{"version", JSONVersion},
                   {"attune", version()},
                   {"llvm", LLVM_VERSION_STRING},
                   {"assertions", HasAssertions},
                   {"options", Options},
                   {"host", json::Object{{"processor", sys::getHostCPUName()},
                                         {"cores", Host.num_cpus},
                                         {"hertz", Host.cycles_per_second},
                                         {"load", json::Array(Host.load_avg)}}},
                   {"results", std::move(Entries)}};
  return writeToOutput(Path, [&](raw_ostream &OS) {
    OS << File << '\n';
    return Error::success();
  });
}

} // namespace attune::bench
