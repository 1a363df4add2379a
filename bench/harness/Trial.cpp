#include "Trial.h"

#include "Isolation.h"
#include "Meters.h"
#include "Pipeline.h"
#include "attune/Attune.h"
#include "tool/Messages.h"
#include "tool/Output.h"
#include "tool/Summary.h"
#include "tool/Target.h"

#include "llvm/IR/Verifier.h"

using namespace llvm;

namespace attune::bench {

/// Nothing on a host, where all memory is of one space.
static uint64_t genericAccessesIn(const Module &M) {
  return M.getTargetTriple().isGPU() ? tool::countAccesses(M, "").BySpace[0]
                                     : 0;
}

/// The library's clock is the wall's. \p Busy is the share of that time in
/// which we had a processor.
static json::Object describe(const Convergence &Solver, double Busy) {
  json::Array Curve;
  for (const Progress &Point : Solver.Curve)
    Curve.push_back(json::Array{Point.Updates, Point.Pending});
  return json::Object{{"seed_seconds", Solver.SeedSeconds * Busy},
                      {"solve_seconds", Solver.SolveSeconds * Busy},
                      {"manifest_seconds", Solver.ManifestSeconds * Busy},
                      {"runs", Solver.SolverRuns},
                      {"attributes", Solver.Attributes},
                      {"updates", Solver.Updates},
                      {"most_updates_of_one", Solver.MostUpdatesOfOne},
                      {"out_of_budget", Solver.OutOfBudget},
                      {"curve", std::move(Curve)}};
}

static json::Object describe(ArrayRef<Count> Counts) {
  json::Object Rewrites;
  for (const Count &Made : Counts)
    Rewrites[Made.Name] = Made.Value;
  return Rewrites;
}

namespace {

class Trial {
public:
  Trial(Module &M, TargetMachine &Machine, const Rules &Under,
        int64_t BytesWithoutModule)
      : M(M), Machine(Machine), Under(Under),
        BytesWithoutModule(BytesWithoutModule) {}

  Expected<json::Object> run(StringRef Pass);

private:
  /// Returns the share of the time in which \p Work had a processor.
  double measure(uint64_t StackBytes, function_ref<void()> Work);
  void runAttune(bool AllStages);
  Error runPipeline(StringRef Pass);

  Module &M;
  TargetMachine &Machine;
  const Rules &Under;
  int64_t BytesWithoutModule;
  json::Object Figures;
};

} // namespace

double Trial::measure(uint64_t StackBytes, function_ref<void()> Work) {
  resetPeakMemory();
  const int64_t Holding = peakMemoryBytes();
  Limits Guard(Under.Seconds, StackBytes, Under.HeapBytes);
  const double WallStart = wallSeconds();
  const double Start = processorSeconds();
  Work();
  const double Seconds = processorSeconds() - Start;
  const double Wall = wallSeconds() - WallStart;
  Figures["peak_bytes"] =
      std::max(Holding, peakMemoryBytes()) - BytesWithoutModule;
  Figures["module_bytes"] = Holding - BytesWithoutModule;
  Figures["seconds"] = Seconds;
  Figures["wall_seconds"] = Wall;
  return Wall > 0 ? Seconds / Wall : 1;
}

void Trial::runAttune(bool AllStages) {
  Options Opts = Under.Attune;
  if (!AllStages)
    cantFail(Opts.apply("no-uniform;no-alignment"));
  Report Done;
  const double Busy =
      measure(Under.StackBytes, [&] { Done = optimize(M, Machine, Opts); });
  Figures["solver"] = describe(Done.Solver, Busy);
  Figures["rewrites"] = describe(Done.Counts);
}

Error Trial::runPipeline(StringRef Pass) {
  Pipeline Passes(M, Machine);
  if (Pass == WithinO3)
    Passes.includeAttune(Under.Attune);
  if (Error Bad = Pass == WithinO3 ? Passes.parse("default<O3>", {})
                                   : Passes.parse(Pass, Under.Plugins))
    return Bad;
  measure(/*StackBytes=*/0, [&] { Passes.run(); });
  if (Pass == WithinO3)
    Figures["seconds_in_attune"] = Passes.secondsInAttune();
  return Error::success();
}

Expected<json::Object> Trial::run(StringRef Pass) {
  Figures["functions"] =
      count_if(M, [](const Function &F) { return !F.isDeclaration(); });
  Figures["instructions"] = M.getInstructionCount();
  Figures["generic_before"] = genericAccessesIn(M);
  if (Pass == AllStages || Pass == MemoryStageAlone)
    runAttune(Pass == AllStages);
  else if (Error Bad = runPipeline(Pass))
    return Bad;

  std::string Problems;
  raw_string_ostream OS(Problems);
  if (isAttune(Pass) && verifyModule(M, &OS))
    return tool::failure("the result does not verify: {}",
                         StringRef(Problems).split('\n').first.str());
  Figures["generic_after"] = genericAccessesIn(M);
  return std::move(Figures);
}

/// Hands \p Use the module and its machine. They are left to the end of the
/// process, as taking a large module apart is slow.
template <typename Action>
static std::invoke_result_t<Action, Module &, TargetMachine &>
withModule(const Workload &On, Action Use) {
  LLVMContext &Context = *new LLVMContext;
  Context.setDiagnosticHandlerCallBack([](const DiagnosticInfo *, void *) {});
  Expected<std::unique_ptr<Module>> M = On.load(Context);
  if (!M)
    return M.takeError();
  Expected<std::unique_ptr<TargetMachine>> Machine = On.machineFor(**M);
  if (!Machine)
    return Machine.takeError();
  return Use(*M->release(), **Machine);
}

Expected<json::Object> runTrial(const Workload &On, StringRef Pass,
                                const Rules &Under) {
  resetPeakMemory();
  const int64_t BytesWithoutModule = peakMemoryBytes();
  return withModule(On, [&](Module &M, TargetMachine &Machine) {
    return Trial(M, Machine, Under, BytesWithoutModule).run(Pass);
  });
}

Expected<std::string> prepare(const Workload &File,
                              const std::string &AfterO3) {
  return withModule(
      File, [&](Module &M, TargetMachine &Machine) -> Expected<std::string> {
        if (!AfterO3.empty()) {
          Pipeline Stock(M, Machine);
          cantFail(Stock.parse("default<O3>", {}));
          Stock.run();
          tool::OutputFile Saved(AfterO3);
          if (Error Bad = Saved.open())
            return Bad;
          tool::printModule(M, Saved.stream(), /*AsText=*/false);
          if (Error Bad = Saved.commit())
            return Bad;
        }
        return M.getTargetTriple().str();
      });
}

} // namespace attune::bench
