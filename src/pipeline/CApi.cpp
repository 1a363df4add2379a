#include "attune-c/Attune.h"

#include "pipeline/Passes.h"
#include "pipeline/Registration.h"

#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Passes/StandardInstrumentations.h"

using namespace llvm;
using namespace attune;

struct AttuneOpaqueReport : Report {};

/// LLVM's `unwrap` for a target machine is in no public header.
static TargetMachine &machineOf(LLVMTargetMachineRef Machine) {
  return *reinterpret_cast<TargetMachine *>(Machine);
}

/// Checks all that the C++ API takes on trust, and reads the options.
static Expected<Options> checkArguments(LLVMModuleRef M,
                                        LLVMTargetMachineRef Machine,
                                        const char *Parameters) {
  if (!M)
    return createStringError("the module is null");
  if (!Machine)
    return createStringError("the target machine is null");
  if (unwrap(M)->getTargetTriple().empty())
    return createStringError("the module has no target triple");
  if (Error Mismatch = checkTarget(*unwrap(M), machineOf(Machine)))
    return Mismatch;
  if (!unwrap(M)->isMaterialized())
    return createStringError("the module was read lazily, and lacks bodies");

  std::string Problems;
  raw_string_ostream OS(Problems);
  if (verifyModule(*unwrap(M), &OS))
    return createStringError("the module does not verify: " +
                             StringRef(Problems).rtrim());
  return Options::parse(Parameters);
}

static Error runPasses(Module &M, StringRef Pipeline, TargetMachine &Machine,
                       const Options &Opts) {
  LoopAnalysisManager Loops;
  FunctionAnalysisManager Functions;
  CGSCCAnalysisManager Components;
  ModuleAnalysisManager Modules;
  PassInstrumentationCallbacks Callbacks;
  PassBuilder Builder(&Machine, PipelineTuningOptions(), std::nullopt,
                      &Callbacks);

  // PassBuilder would only report an unknown pass, so keep the real error.
  std::string BadParameters;
  registerFor({[&] { return Opts; }, /*States=*/nullptr,
               [&](Error Why) { BadParameters = toString(std::move(Why)); }},
              Builder);
  Builder.registerLoopAnalyses(Loops);
  Builder.registerFunctionAnalyses(Functions);
  Builder.registerCGSCCAnalyses(Components);
  Builder.registerModuleAnalyses(Modules);
  Builder.crossRegisterProxies(Loops, Functions, Components, Modules);

  ModulePassManager Passes;
  if (Error Unparsed = Builder.parsePassPipeline(Passes, Pipeline)) {
    if (BadParameters.empty())
      return Unparsed;
    consumeError(std::move(Unparsed));
    return createStringError(BadParameters);
  }

  // These make passes skip optnone functions.
  StandardInstrumentations Instruments(M.getContext(), /*DebugLogging=*/false);
  Instruments.registerCallbacks(Callbacks, &Modules);
  Passes.run(M, Modules);
  return Error::success();
}

// `version()` views a string literal, so it is null-terminated.
// NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage)
const char *AttuneGetVersion() { return version().data(); }

LLVMErrorRef AttuneOptimize(LLVMModuleRef M, LLVMTargetMachineRef Machine,
                            const char *Options, AttuneReportRef *OutReport) {
  if (OutReport)
    *OutReport = nullptr;
  auto Opts = checkArguments(M, Machine, Options);
  if (!Opts)
    return wrap(Opts.takeError());
  Report Outcome = optimize(*unwrap(M), machineOf(Machine), *Opts);
  if (OutReport)
    *OutReport = new AttuneOpaqueReport{std::move(Outcome)};
  return LLVMErrorSuccess;
}

LLVMErrorRef AttuneRunPasses(LLVMModuleRef M, const char *Passes,
                             LLVMTargetMachineRef Machine,
                             const char *Options) {
  if (StringRef(Passes).empty())
    return wrap(createStringError("the pipeline is null or empty"));
  auto Opts = checkArguments(M, Machine, Options);
  if (!Opts)
    return wrap(Opts.takeError());
  return wrap(runPasses(*unwrap(M), Passes, machineOf(Machine), *Opts));
}

uint64_t AttuneGetCount(AttuneReportRef Report, AttuneCounter Counter) {
  if (!Report)
    return 0;
  const Changes &Made = Report->Rewrites;
  const Convergence &Solver = Report->Solver;
  // In the order of their numbers, which never change.
  const uint64_t Counts[] = {Report->Changed,
                             Made.NarrowedAccesses,
                             Made.NarrowedComparisons,
                             Made.AnnotatedAccesses,
                             Made.RetypedParameters,
                             Made.RetypedResults,
                             Made.Clones,
                             Made.ConvertedParameters,
                             Made.RegroupedChains,
                             Made.InRegParameters,
                             Solver.SolverRuns,
                             Solver.Attributes,
                             Solver.Updates,
                             Solver.MostUpdatesOfOne,
                             Solver.OutOfBudget};
  return Counter < std::size(Counts) ? Counts[Counter] : 0;
}

uint64_t AttuneGetNamedCount(AttuneReportRef Report, const char *Name) {
  if (Report)
    for (const Count &Made : Report->Counts)
      if (StringRef(Made.Name) == Name)
        return Made.Value;
  return 0;
}

void AttuneDisposeReport(AttuneReportRef Report) { delete Report; }
