#include "campaign/Check.h"

#include "Toolchain.h"
#include "campaign/Isolation.h"
#include "executor/Executor.h"
#include "executor/Outside.h"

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
constexpr StringLiteral BackEndStep = "back-end";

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
  auto IsIn = [](const Value *Pointer, Space S) {
    return Pointer->getType()->getPointerAddressSpace() == numberOf(S);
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

/// The steps of a check. Any of them may end the process.
class Steps {
public:
  Steps(StringRef Text, const Trial &How, raw_ostream &Log)
      : Text(Text), How(How), Log(Log) {}

  Error withAttune() {
    for (Error (Steps::*Step)() :
         {&Steps::runInput, &Steps::optimize, &Steps::runOutput,
          &Steps::shuffle, &Steps::optimizeAgain, &Steps::compileOutput})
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
      if (Error E = runPipeline(*Inside, Pipeline, nullptr))
        return E;
    return Failed == BackEndStep ? compileOutput() : runOutput();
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

  static Error apply(Module &M, const Options &Opts, StringRef Pipeline) {
    const std::string Alone = "attune<" + Opts.str() + ">";
    std::string Passes = Pipeline.empty() ? Alone : Pipeline.str();
    if (Pipeline.consume_front(AttuneFirst))
      Passes = Alone + "," + Pipeline.str();
    if (Error E = runPipeline(M, Passes, &Opts))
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
    Context.setDiagnosticHandler(std::make_unique<RemarkLogger>(Log));
    if (Error E = apply(*Inside, How.Opts, How.Pipeline))
      return E;
    Context.setDiagnosticHandler(std::make_unique<DiagnosticHandler>());
    if (How.Pipeline.empty() && WasPossible && hasImpossibleAccess(*Inside))
      return createStringError("an access moved to a space that forbids it");
    Output = textOf(*Inside);
    return Error::success();
  }

  Error compareResults(const Module &M) const {
    Observations Seen;
    if (Error E = execute(M, *Outside).moveInto(Seen))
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
    return compareResults(*Inside);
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
    if (Error E = apply(*Again, How.Opts, ""))
      return E;
    return textOf(*Again) == Before ? Error::success() : compareResults(*Again);
  }

  Error compileOutput() {
    begin(BackEndStep);
    if (!How.RunsBackEnd)
      return Error::success();
    if (!How.FollowUp.empty())
      if (Error E = runPipeline(*Inside, How.FollowUp, nullptr))
        return E;
    return generateCode(*Inside);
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
  if (Run.Succeeded)
    return Result;

  Result.Details = Run.Complaints;
  auto StockFails = [&] {
    return !isolate([&](raw_ostream &Log) {
              return Steps(Program, How, Log).withoutAttune(Result.Step);
            }).Succeeded;
  };
  if (Result.Step == InputStep)
    Result.Is = Verdict::Invalid;
  else if (!StockFails())
    Result.Is = Verdict::Failed;
  else if (Result.Step == BackEndStep)
    Result.Is = Verdict::PassedWithoutBackEnd;
  else
    Result.Is = Verdict::StockFails;
  return Result;
}

} // namespace attune::fuzz
