#include "out-argument/OutputContext.h"

#include "out-argument/AAConvertOutArgument.h"
#include "out-argument/usage/AAParameterUsage.h"
#include "target/Registers.h"

#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

/// A larger function gains too little from a few fields to be worth a clone.
constexpr uint64_t MaxClonedInstructions = 256;

OutputContext::OutputContext(Stage &Owner)
    : M(Owner.module()), Versions(Owner.versions()), Owner(Owner) {}

OutputContext::~OutputContext() = default;

std::optional<Position> OutputContext::receiverOf(const Version &In,
                                                  const Use &Operand) const {
  const auto *Call = dyn_cast<CallBase>(Operand.getUser());
  const Version *Callee = Call ? Versions.callee(In, *Call) : nullptr;
  if (!Callee || Operand.getOperandNo() >= Callee->function().arg_size() ||
      Callee->facts().FixedSignature ||
      Call->isPassPointeeByValueArgument(Operand.getOperandNo()))
    return std::nullopt;
  return Position::value(Callee,
                         *Callee->function().getArg(Operand.getOperandNo()));
}

const AAParameterUsage *OutputContext::usageAt(const Position &Param) const {
  return Usages->lookup<AAParameterUsage>(Param);
}

Objection OutputContext::verdictOn(const Attributor &A,
                                   const Position &Param) const {
  Objection Why = candidate(Param).Refused;
  return Why ? Why : A.lookup<AAConvertOutArgument>(Param)->refusal();
}

const TargetTransformInfo &OutputContext::targetInfoOf(Function &F) {
  if (std::exchange(InfoIsOf, &F) != &F)
    Info = std::make_unique<TargetTransformInfo>(Owner.targetInfo(F));
  return *Info;
}

AssumptionCache &OutputContext::assumptionsOf(const Function &F) {
  auto &Cache = Assumptions[&F];
  if (!Cache)
    Cache = std::make_unique<AssumptionCache>(const_cast<Function &>(F));
  return *Cache;
}

bool OutputContext::mayClone(const Version &V) const {
  const FunctionFacts &Facts = V.facts();
  bool ReplacesIt =
      V.hasUnknownCallers() && Facts.Removable && V.callers().size() == 1;
  return V.isClonable() && Owner.maySplit(V) &&
         (Facts.Size <= MaxClonedInstructions || ReplacesIt);
}

void OutputContext::seedUsage(Attributor &A) {
  A.provide(*this);
  Usages = &A;
  for (const Version &V : Versions.live())
    for (const Argument &Param : pointerParametersOf(V))
      A.seed<AAParameterUsage>(Position::value(&V, Param));
}

namespace {
/// The registers that a function's operands and results take.
struct CallRegisters {
  explicit CallRegisters(const Function &F)
      : Operands(Registers::forOperands(*F.getParent())),
        Results(Registers::forResults(*F.getParent())) {
    for (const Argument &Param : F.args())
      if (!Param.hasByValAttr())
        Operands.take(Param.getType());
    Results.take(F.getReturnType());
  }

  /// Returns false, and changes nothing, if more would go on the stack.
  bool convert(const Argument &Param, ArrayRef<OutputField> Fields) {
    CallRegisters After = *this;
    After.Operands.release(Param.getType());
    for (const OutputField &Field : Fields) {
      if (Field.In)
        After.Operands.take(Field.Ty);
      if (Field.Out)
        After.Results.take(Field.Ty);
    }
    if (After.Operands.spillsMoreThan(Operands) ||
        After.Results.spillsMoreThan(Results))
      return false;
    *this = After;
    return true;
  }

  Registers Operands, Results;
};
} // namespace

static bool mayBeVariable(const Version &V, const Argument &Param) {
  return any_of(V.callers(), [&](const CallSite &Site) {
    return isa<AllocaInst, Argument>(objectPassedBy(Site, Param));
  });
}

static bool isSmallEnough(ArrayRef<OutputField> Fields, const Module &M) {
  uint64_t Size = 0;
  bool IsWritten = false;
  for (const OutputField &Field : Fields) {
    Size += M.getDataLayout().getTypeStoreSize(Field.Ty);
    IsWritten |= Field.Out;
  }
  return Size <= maxBytesInRegisters(M, IsWritten);
}

void OutputContext::chooseCandidates(const Version &V) {
  FirstCandidates[V.number()] = Candidates.size();
  Candidates.resize(Candidates.size() + V.function().arg_size());
  auto CandidateFor = [&](const Argument &Param) -> Candidate & {
    return Candidates[indexOf(Position::value(&V, Param))];
  };

  bool MayChange =
      V.mayChangeSignature() || (Asking == Question::WithClones &&
                                 !V.facts().FixedSignature && mayClone(V));
  SmallVector<std::pair<const Argument *, bool>> Fit;
  for (const Argument &Param : pointerParametersOf(V)) {
    const AAParameterUsage &AA = *usageAt(Position::value(&V, Param));
    Candidate &Own = CandidateFor(Param);
    Own.Refused = AA.refusal();
    if (!Own.Refused)
      Own.Refused = AA.shape().cutIntoFields(
          AA.usage().incoming(), AA.usage().MayWrite, M.getDataLayout(),
          M.getContext(), Own.Fields);
    if (!Own.Refused && !MayChange)
      Own.Refused = refusal::FixedSignature;
    if (!Own.Refused && !mayBeVariable(V, Param))
      Own.Refused = refusal::NoGain;
    if (!Own.Refused && !isSmallEnough(Own.Fields, M))
      Own.Refused = refusal::NoRegisters;
    if (!Own.Refused)
      Fit.emplace_back(&Param, !AA.usage().MayWrite.empty());
  }
  if (Fit.empty())
    return;

  // Outputs get the registers before inputs do.
  sort(Fit, [](auto L, auto R) {
    return std::pair(!L.second, L.first->getArgNo()) <
           std::pair(!R.second, R.first->getArgNo());
  });
  CallRegisters Free(V.function());
  for (const Argument *Param : make_first_range(Fit))
    if (Candidate &Own = CandidateFor(*Param);
        !Free.convert(*Param, Own.Fields))
      Own.Refused = refusal::NoRegisters;
}

void OutputContext::solveConversions(Attributor &A, Question Asked) {
  if (&A != Usages)
    A.provide(*this);
  A.liftBudget();
  Asking = Asked;
  Candidates.clear();
  FirstCandidates.resize(Versions.size());
  for (const Version &V : Versions.live()) {
    chooseCandidates(V);
    for (const Argument &Param : pointerParametersOf(V))
      if (Position At = Position::value(&V, Param); !candidate(At).Refused)
        A.seed<AAConvertOutArgument>(At);
  }
  A.solve();
  // The caches hold value handles into the IR, which is about to change.
  if (Asked == Question::Final)
    Assumptions.clear();
}

} // namespace attune
