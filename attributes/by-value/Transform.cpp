// NVPTX passes every struct `byval`: the caller holds it in memory, and a
// callee that needs its address copies it once more. So a `byval` parameter
// becomes
//
//  - operands, if the callee needs few of its fields or it is small;
//  - a plain pointer, if it is only read and its source cannot change;
//  - in a kernel, `readonly` and uncaptured if that is true. The back end then
//    treats it as a `__grid_constant__`, of which no thread makes a copy.
//
// This runs before address spaces are inferred, which then need no pin for it.

#include "by-value/AAOnlyRead.h"
#include "by-value/Choices.h"
#include "by-value/Reasons.h"
#include "by-value/Sources.h"
#include "callgraph/FunctionFacts.h"
#include "callgraph/PrivateClones.h"
#include "out-argument/usage/AAParameterUsage.h"
#include "pipeline/Stage.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

constexpr Counter SavedCopies("saved_copies", "byval copies saved");
constexpr Miss StaysCopied = {"is still copied",
                              "Parameters passed by value are still copied"};

/// The functions that may get the address of a copy, their own or a caller's.
static DenseSet<const Function *> receiversOfCopies(const Module &M) {
  SetVector<const Argument *> Pointers;
  for (const Function &F : M)
    Pointers.insert_range(make_pointer_range(copiesOf(F)));
  DenseSet<const Function *> Receivers;
  for (size_t Next = 0; Next != Pointers.size(); ++Next) {
    Receivers.insert(Pointers[Next]->getParent());
    forEachUseWithin(*Pointers[Next], [&](const Use &U) {
      const auto *Call = dyn_cast<CallBase>(U.getUser());
      const Function *Callee = Call ? definedCallee(*Call) : nullptr;
      if (Callee && U.getOperandNo() < Callee->arg_size())
        Pointers.insert(Callee->getArg(U.getOperandNo()));
    });
  }
  return Receivers;
}

namespace {

class ByValue final : public Transform {
public:
  explicit ByValue(Stage &In) : In(In) {}

  void prepare(VersionEditor &Editor) override;
  void seed(Attributor &A) override;
  void prune(const Attributor &A, VersionEditor &Editor) override;
  void decide(Attributor &A) override;
  void explain(const Attributor & /*A*/) override {
    for (auto [Param, Why] : Refusals)
      In.reportMissed(StaysCopied, *Param, *Why);
  }
  void rewrite(Rewriter &Output) override { changePassing(*Edits, Output); }

private:
  void markKernel(const Attributor &A, const Version &V);
  void copyWhatStaysByValue();
  void dropTypeTags(const Attributor &A);

  Stage &In;
  std::optional<PassingPlan> Edits;
  KeptCopies Refusals;
};

} // namespace

void ByValue::prepare(VersionEditor &Editor) {
  DenseSet<const Function *> Receivers = receiversOfCopies(In.module());
  cloneForDirectCalls(Editor, [&](const Version &V) {
    return Receivers.contains(&V.function()) &&
           (!V.isExact() ||
            (V.hasUnknownCallers() && !copiesOf(V.function()).empty()));
  });
}

void ByValue::seed(Attributor &A) {
  for (const Version &V : In.versions().live()) {
    for (const Argument &Param : copiesOf(V.function())) {
      A.seed<AAOnlyRead>(Position::value(&V, Param));
      if (!V.callers().empty())
        A.seed<AAParameterUsage>(Position::value(&V, Param));
    }
  }
}

/// A clone stays if a parameter of its own changes, or another relies on it.
void ByValue::prune(const Attributor &A, VersionEditor &Editor) {
  const CallGraph &Versions = Editor.graph();
  if (Versions.size() == Versions.numFunctions())
    return;
  Sources Passed(A);
  SetVector<const AbstractAttribute *> ReliedOn;
  for (const Version &V : Versions.live()) {
    for (const Passing &Each : choosePassing(A, V, Passed, Refusals)) {
      Position At = Position::value(&V, *Each.Param);
      if (Each.How == Passing::AsOperands)
        ReliedOn.insert(A.lookup<AAParameterUsage>(At));
      else
        ReliedOn.insert(A.lookup<AAOnlyRead>(At));
    }
    if (V.function().hasKernelCallingConv())
      for (const Argument &Param : copiesOf(V.function()))
        if (const auto *AA = A.lookup<AAOnlyRead>(Position::value(&V, Param));
            AA->holds())
          ReliedOn.insert(AA);
  }
  BitVector Stays(Versions.size());
  for (size_t Next = 0; Next != ReliedOn.size(); ++Next) {
    Stays.set(ReliedOn[Next]->position().version()->number());
    for (const Dependency &Input : ReliedOn[Next]->inputs())
      ReliedOn.insert(&Input.input());
  }
  for (const Version &V : Versions.live())
    if (!V.isOriginal() && !Stays[V.number()])
      Editor.merge(V, *Versions.versionsOf(V).front());
}

void ByValue::markKernel(const Attributor &A, const Version &V) {
  for (const Argument &Param : copiesOf(V.function())) {
    bool IsPassedOn = false;
    forEachUseWithin(Param, [&](const Use &U) {
      const auto *Call = dyn_cast<CallBase>(U.getUser());
      IsPassedOn |= Call && definedCallee(*Call);
    });
    if (!IsPassedOn || (Param.onlyReadsMemory() && Param.hasNoCaptureAttr()) ||
        Param.getParent()->getAttributes().hasParamAttr(Param.getArgNo(),
                                                        "nvvm.grid_constant"))
      continue;
    if (!A.lookup<AAOnlyRead>(Position::value(&V, Param))->holds()) {
      Refusals.emplace_back(&Param, copying::MayBeWritten);
    } else if (mayRewrite()) {
      In.annotate(&V, Param, markOnlyRead);
      In.reportRewrite(SavedCopies, "SharedByThreads", Param,
                       "is only read, so no thread needs a copy");
    }
  }
}

/// A device function's `byval` parameter has no address until the back end has
/// copied it, which with short pointers it cannot do.
void ByValue::copyWhatStaysByValue() {
  auto StaysByValue = [&](const CallSite &Site, const Argument &Param) {
    const auto *Source = dyn_cast<Argument>(
        getUnderlyingObject(Site.call().getArgOperand(Param.getArgNo())));
    return Source && !Source->getParent()->hasKernelCallingConv() &&
           none_of(Edits->of(*Site.Caller),
                   [&](const Passing &Each) { return Each.Param == Source; });
  };
  for (const Version &V : In.versions().live())
    for (Passing &Each : Edits->of(V))
      if (Each.How == Passing::ByAddress)
        for (auto [Index, Site] : enumerate(V.callers()))
          if (StaysByValue(Site, *Each.Param))
            Each.Copying.set(Index);
}

/// A copy may be all that stands between two types, as after a `bit_cast`.
void ByValue::dropTypeTags(const Attributor &A) {
  SetVector<const AAOnlyRead *> Readers;
  for (const Version &V : In.versions().live())
    for (const Passing &Each : Edits->of(V))
      if (Each.How == Passing::ByAddress)
        Readers.insert(A.lookup<AAOnlyRead>(Position::value(&V, *Each.Param)));
  for (size_t Next = 0; Next != Readers.size(); ++Next) {
    const AAOnlyRead &Reader = *Readers[Next];
    Readers.insert_range(Reader.receivers());
    forEachUseWithin(Reader.position().value(), [&](const Use &U) {
      In.annotate(Reader.position().version(), *cast<Instruction>(U.getUser()),
                  [](Instruction &Read) {
                    Read.setMetadata(LLVMContext::MD_tbaa, nullptr);
                    Read.setMetadata(LLVMContext::MD_tbaa_struct, nullptr);
                  });
    });
  }
}

void ByValue::decide(Attributor &A) {
  Refusals.clear();
  Edits.emplace(In.versions());
  Sources Passed(A);
  for (const Version &V : In.versions().live()) {
    if (V.function().hasKernelCallingConv() && !V.isFrozen())
      markKernel(A, V);
    for (Passing &Each : choosePassing(A, V, Passed, Refusals)) {
      if (!mayRewrite())
        continue;
      if (Each.How == Passing::AsOperands)
        In.reportRewrite(SavedCopies, "PassedAsOperands", *Each.Param,
                         "is now passed as " + Twine(Each.Fields.size()) +
                             " operands");
      else
        In.reportRewrite(SavedCopies, "PassedByAddress", *Each.Param,
                         "is only read, and now passed by its address");
      Edits->of(V).push_back(std::move(Each));
    }
  }
  copyWhatStaysByValue();
  dropTypeTags(A);
}

static std::unique_ptr<Transform> create(Stage &In) {
  bool HasWork = hasNativeGpu(In) && any_of(In.module(), [](const Function &F) {
                   return !F.isDeclaration() && !copiesOf(F).empty();
                 });
  return HasWork ? std::make_unique<ByValue>(In) : nullptr;
}

const TransformInfo ByValueTransform = {
    "by-value", Phase::Prelude, create, {&SavedCopies}};

} // namespace attune
