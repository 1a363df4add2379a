#include "campaign/Check.h"

#include "Toolchain.h"
#include "campaign/Isolation.h"
#include "campaign/MachineCode.h"
#include "executor/Executor.h"
#include "executor/Outside.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace attune::fuzz {
namespace {

// A child's output has a line for each rewrite, and one as each step begins.
constexpr StringLiteral StepPrefix = "step ";
constexpr StringLiteral InputStep = "input";
constexpr StringLiteral FollowUpStep = "follow-up";
constexpr StringLiteral BackEndStep = "back-end";
/// The same for SPIR-V, with `spirv-val`.
constexpr StringLiteral ValidationStep = "validation";

bool isBackEnd(StringRef Step) {
  return Step == BackEndStep || Step == ValidationStep;
}

constexpr StringLiteral AttuneFirst = "attune,";

class RemarkLogger : public DiagnosticHandler {
public:
  explicit RemarkLogger(raw_ostream &Log) : Log(Log) {}

  bool isAnyRemarkEnabled() const override { return true; }
  bool isPassedOptRemarkEnabled(StringRef Pass) const override {
    return Pass == "attune";
  }
  /// Unread, but the code that explains must not crash either.
  bool isMissedOptRemarkEnabled(StringRef Pass) const override {
    return Pass == "attune";
  }
  bool handleDiagnostics(const DiagnosticInfo &Info) override {
    const auto *Remark = dyn_cast<OptimizationRemark>(&Info);
    if (Remark && Remark->getPassName() == "attune")
      Log << Remark->getRemarkName() + "\n";
    return Info.getSeverity() != DS_Error;
  }

private:
  raw_ostream &Log;
};

std::string textOf(const Module &M) {
  std::string Text;
  raw_string_ostream(Text) << M;
  return Text;
}

Error verify(const Module &M) {
  if (verifyModule(M, &errs()))
    return createStringError("the module does not verify");
  return Error::success();
}

/// Whether \p M has an access that `llc` may print but no GPU can make.
bool hasImpossibleAccess(const Module &M) {
  auto IsIn = [Target = cantFail(gpuOf(M))](const Value *Pointer, Space S) {
    return Pointer->getType()->getPointerAddressSpace() == numberOn(Target, S);
  };
  auto IsImpossible = [&](const Instruction &I) {
    if (const auto *Exchange = dyn_cast<AtomicCmpXchgInst>(&I))
      return IsIn(Exchange->getPointerOperand(), Space::Constant) ||
             (M.getTargetTriple().isNVPTX() &&
              IsIn(Exchange->getPointerOperand(), Space::Private));
    if (isa<AtomicRMWInst, MemIntrinsic>(I))
      return IsIn(I.getOperand(0), Space::Constant);
    return isa<StoreInst>(I) && IsIn(I.getOperand(1), Space::Constant);
  };
  return any_of(M, [&](const Function &F) {
    return any_of(instructions(F), IsImpossible);
  });
}

/// As the end of a device link does. The back end turns such a function into a
/// trap if it names a shared variable that no kernel uses.
void dropWhatNoKernelReaches(Module &M) {
  SmallVector<std::pair<WeakVH, GlobalValue::LinkageTypes>> Exported;
  for (Function &F : M) {
    if (F.isDeclaration() || F.getCallingConv() == CallingConv::AMDGPU_KERNEL)
      continue;
    Exported.emplace_back(&F, F.getLinkage());
    F.setLinkage(GlobalValue::LinkOnceAnyLinkage);
  }
  cantFail(runPipeline(M, "globaldce", nullptr));
  for (const auto &[F, Linkage] : Exported)
    if (F)
      cast<Function>(F)->setLinkage(Linkage);
}

/// The steps of a check. Any of them may end the process.
class Steps {
public:
  Steps(StringRef Text, const Trial &How, raw_ostream &Log)
      : Text(Text), How(How), Log(Log) {}

  Error withAttune() {
    for (Error (Steps::*Step)() :
         {&Steps::runInput, &Steps::optimize, &Steps::runOutput,
          &Steps::shuffle, &Steps::optimizeAgain, &Steps::followUpWithAttune,
          &Steps::compileOutput})
      if (Error E = (this->*Step)())
        return E;
    return Error::success();
  }

  /// Repeats \p Failed with stock LLVM alone.
  Error withoutAttune(StringRef Failed) {
    if (Error E = runInput())
      return E;
    StringRef Pipeline = How.Pipeline;
    Pipeline.consume_front(AttuneFirst);
    if (!Pipeline.empty())
      if (Error E = runOnEachFile(*Inside, Pipeline, nullptr))
        return E;
    if (Failed != FollowUpStep && !isBackEnd(Failed))
      return compareResults(*Inside, CheckedClaims::None);
    if (Error E = followUp(nullptr))
      return E;
    return isBackEnd(Failed) ? compileOutput() : runFollowUp();
  }

private:
  void begin(StringRef Step) { Log << StepPrefix + Step + "\n"; }

  /// Each copy has a context of its own, as it would under `opt`.
  Error read(LLVMContext &Into, std::unique_ptr<Module> &Seen,
             std::unique_ptr<Module> &Hidden) const {
    SMDiagnostic Problem;
    Seen = parseAssemblyString(Text, Problem, Into);
    if (!Seen)
      return createStringError("line " + Twine(Problem.getLineNo()) + ": " +
                               Problem.getMessage());
    if (Error E = verify(*Seen))
      return E;
    Hidden = splitOffOutside(*Seen);
    return Error::success();
  }

  static Error runOnEachFile(Module &M, StringRef Pipeline,
                             const Options *Attune) {
    std::unique_ptr<Module> Other = splitOffOtherFile(M);
    if (Error E = runPipeline(M, Pipeline, Attune); E || !Other)
      return E;
    if (Error E = runPipeline(*Other, Pipeline, Attune))
      return E;
    return rejoin(M, std::move(Other));
  }

  static std::string alone(const Options &Opts) {
    return "attune<" + Opts.str() + ">";
  }

  static Error apply(Module &M, const Options &Opts, StringRef Pipeline) {
    std::string Passes = Pipeline.empty() ? alone(Opts) : Pipeline.str();
    if (Pipeline.consume_front(AttuneFirst))
      Passes = alone(Opts) + "," + Pipeline.str();
    if (Error E = runOnEachFile(M, Passes, &Opts))
      return E;
    return verify(M);
  }

  Error runInput() {
    begin(InputStep);
    if (Error E = read(Context, Inside, Outside))
      return E;
    return execute(*Inside, *Outside).moveInto(Reference);
  }

  Error optimize() {
    begin("optimize");
    const bool WasPossible = !hasImpossibleAccess(*Inside);
    const bool WasSPIRV = Inside->getTargetTriple().isSPIRV() &&
                          !errorToBool(checkExpressibleInSPIRV(*Inside));
    Context.setDiagnosticHandler(std::make_unique<RemarkLogger>(Log));
    if (Error E = apply(*Inside, How.Opts, How.Pipeline))
      return E;
    Context.setDiagnosticHandler(std::make_unique<DiagnosticHandler>());
    if (How.Pipeline.empty() && WasPossible && hasImpossibleAccess(*Inside))
      return createStringError("an access moved to a space that forbids it");
    if (WasSPIRV && How.Pipeline.empty())
      if (Error E = checkExpressibleInSPIRV(*Inside))
        return E;
    Output = textOf(*Inside);
    return Error::success();
  }

  Error compareResults(const Module &M, CheckedClaims Checked) const {
    Observations Seen;
    if (Error E = execute(M, *Outside, Checked).moveInto(Seen))
      return E;
    for (const auto [Before, After] : zip_longest(Reference, Seen))
      if (Before != After)
        return createStringError(
            "the results differ\n  before: " + Before.value_or("nothing") +
            "\n  after:  " + After.value_or("nothing"));
    return Error::success();
  }

  Error runOutput() {
    begin("output");
    return compareResults(*Inside, CheckedClaims::All);
  }

  Error shuffle() {
    if (!How.RunsAgain)
      return Error::success();
    begin("shuffle");
    Options Shuffled = How.Opts;
    Shuffled.ShuffleSeed = How.Opts.ShuffleSeed.value_or(0) + 1;
    std::unique_ptr<Module> Unused;
    if (Error E = read(OtherContext, Copy, Unused))
      return E;
    // LLVM 23's vectorizer marks its loops only if remarks are on.
    if (StringRef(Output).contains("llvm.loop.vectorize.body") ||
        StringRef(Output).contains("llvm.loop.vectorize.epilogue"))
      OtherContext.setDiagnosticHandler(
          std::make_unique<RemarkLogger>(nulls()));
    if (Error E = apply(*Copy, Shuffled, How.Pipeline))
      return E;
    // What is settled when a budget runs out does depend on the order.
    if (!How.Opts.WorkBudget && textOf(*Copy) != Output)
      return createStringError("attune<" + Shuffled.str() +
                               "> gives another module");
    return Error::success();
  }

  /// As at link time, where Attune meets its own output.
  Error optimizeAgain() {
    if (!How.RunsAgain)
      return Error::success();
    begin("second-run");
    std::unique_ptr<Module> Again = CloneModule(*Inside);
    const std::string Before = textOf(*Again);
    if (Error E = runPipeline(*Again, alone(How.Opts), &How.Opts))
      return E;
    if (Error E = verify(*Again); E || textOf(*Again) == Before)
      return E;
    return compareResults(*Again, CheckedClaims::All);
  }

  Error followUp(const Options *Attune) {
    if (How.FollowUp.empty())
      return Error::success();
    // As a device link does.
    for (Function &F : *Inside)
      if (F.hasFnAttribute(OtherFileAttribute) && !F.isDeclaration())
        F.setLinkage(GlobalValue::InternalLinkage);
    if (Error E = runPipeline(*Inside, How.FollowUp, Attune))
      return E;
    return verify(*Inside);
  }

  /// No guard has seen this module, so only the claims that do harm count.
  Error runFollowUp() {
    return How.FollowUp.empty()
               ? Error::success()
               : compareResults(*Inside, CheckedClaims::ActedOn);
  }

  Error followUpWithAttune() {
    begin(FollowUpStep);
    if (Error E = followUp(How.JoinsFollowUp ? &How.Opts : nullptr))
      return E;
    return runFollowUp();
  }

  Error compileOutput() {
    begin(Inside->getTargetTriple().isSPIRV() ? ValidationStep : BackEndStep);
    if (!How.RunsBackEnd)
      return Error::success();
    const bool IsAMDGPU = Inside->getTargetTriple().isAMDGCN();
    if (IsAMDGPU && !How.FollowUp.empty())
      dropWhatNoKernelReaches(*Inside);
    if (Inside->getTargetTriple().isNVPTX())
      if (Error E = checkRecursionStaysReachable(*Inside))
        return E;
    Expected<std::string> Assembly = generateCode(*Inside);
    if (!Assembly)
      return Assembly.takeError();
    if (Inside->getTargetTriple().isSPIRV())
      return validateSPIRV(*Assembly);
    return IsAMDGPU ? checkConditionCodes(*Assembly) : Error::success();
  }

  StringRef Text;
  const Trial &How;
  raw_ostream &Log;
  LLVMContext Context;
  LLVMContext OtherContext;
  std::unique_ptr<Module> Inside;
  std::unique_ptr<Module> Outside;
  std::unique_ptr<Module> Copy;
  Observations Reference;
  std::string Output;
};

} // namespace

Verdict check(StringRef Program, const Trial &How) {
  const Transcript Run = isolate(
      [&](raw_ostream &Log) { return Steps(Program, How, Log).withAttune(); });
  Verdict Result;
  for (StringRef Line : split(StringRef(Run.Output).rtrim(), '\n')) {
    if (Line.consume_front(StepPrefix))
      Result.Step = Line;
    else
      ++Result.Rewrites[Line.str()];
  }
  if (Run.succeeded())
    return Result;

  Result.Details = Run.Complaints;
  auto StockFails = [&] {
    return !isolate([&](raw_ostream &Log) {
              return Steps(Program, How, Log).withoutAttune(Result.Step);
            }).succeeded();
  };
  if (Result.Step == InputStep)
    Result.Is = Verdict::Invalid;
  else if (!StockFails())
    Result.Is = Result.Step == ValidationStep ? Verdict::ValidOnlyWithoutAttune
                                              : Verdict::Failed;
  else if (isBackEnd(Result.Step))
    Result.Is = Verdict::PassedWithoutBackEnd;
  else
    Result.Is = Verdict::StockFails;
  return Result;
}

} // namespace attune::fuzz
