#include "out-argument/OutputContext.h"

#include "out-argument/AAConvertOutArgument.h"
#include "out-argument/AAInRegisters.h"
#include "target/Registers.h"

#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

/// A larger function gains too little from a few fields to be worth a copy.
constexpr uint64_t MaxCopiedInstructions = 256;

OutputContext::OutputContext(const Module &M, const VersionGraph &Versions,
                             MakeTargetInfo MakeInfo)
    : M(M), Versions(Versions), Unsplittable(llvm::size(Versions.originals())),
      MakeInfo(MakeInfo) {}

OutputContext::~OutputContext() = default;

std::optional<Position> OutputContext::receiverOf(const Version &In,
                                                  const Use &Operand) const {
  const auto *Call = dyn_cast<CallBase>(Operand.getUser());
  const Version *Callee = Call ? Versions.callee(In, *Call) : nullptr;
  if (!Callee || Operand.getOperandNo() >= Callee->function().arg_size() ||
      Callee->facts().AgainstNewSignature != Obstacle::None ||
      Call->isPassPointeeByValueArgument(Operand.getOperandNo()))
    return std::nullopt;
  return Position::value(Callee,
                         *Callee->function().getArg(Operand.getOperandNo()));
}

const AAConvertOutArgument *
OutputContext::usageAt(const Position &Param) const {
  return Usages->lookup<AAConvertOutArgument>(Param);
}

Refusal OutputContext::verdictOn(const Attributor &A,
                                 const Position &Param) const {
  Refusal Why = candidate(Param).Refused;
  return Why == Refusal::None ? A.lookup<AAInRegisters>(Param)->refusal() : Why;
}

const TargetTransformInfo &OutputContext::targetInfoOf(Function &F) {
  if (std::exchange(InfoIsOf, &F) != &F)
    Info = std::make_unique<TargetTransformInfo>(MakeInfo(F));
  return *Info;
}

AssumptionCache &OutputContext::assumptionsOf(const Function &F) {
  auto &Cache = Assumptions[&F];
  if (!Cache)
    Cache = std::make_unique<AssumptionCache>(const_cast<Function &>(F));
  return *Cache;
}

bool OutputContext::mayCopy(const Version &V) const {
  const FunctionFacts &Facts = V.facts();
  bool ReplacesIt =
      V.hasUnknownCallers() && Facts.Removable && V.callers().size() == 1;
  return Facts.AgainstCopying == Obstacle::None &&
         !Unsplittable[V.functionNumber()] &&
         (Facts.Size <= MaxCopiedInstructions || ReplacesIt);
}

void OutputContext::solveUsage(Attributor &A) {
  A.provide(*this);
  Usages = &A;
  for (const Version &V : Versions.live())
    for (const Argument &Param : pointerParametersOf(V))
      A.seed<AAConvertOutArgument>(Position::value(&V, Param));
  A.solve();
}

namespace {
/// The registers of one function's calls.
struct CallRegisters {
  explicit CallRegisters(const Function &F)
      : Operands(Registers::forOperands(*F.getParent())),
        Results(Registers::forResults(*F.getParent())) {
    for (const Argument &Param : F.args())
      if (!Param.hasByValAttr())
        Operands.take(Param.getType());
    Results.take(F.getReturnType());
  }

  /// Does nothing unless there is room.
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
      V.againstNewSignature() == Obstacle::None ||
      (Asking == Question::WithCopies &&
       V.facts().AgainstNewSignature == Obstacle::None && mayCopy(V));
  SmallVector<std::pair<const Argument *, bool>> Fit;
  for (const Argument &Param : pointerParametersOf(V)) {
    const AAConvertOutArgument &AA = *usageAt(Position::value(&V, Param));
    Candidate &Own = CandidateFor(Param);
    Own.Refused = AA.refusal();
    if (Own.Refused == Refusal::None)
      Own.Refused = AA.shape().cutIntoFields(
          AA.usage().incoming(), AA.usage().MayWrite, M.getDataLayout(),
          M.getContext(), Own.Fields);
    if (Own.Refused == Refusal::None && !MayChange)
      Own.Refused = Refusal::FixedSignature;
    if (Own.Refused == Refusal::None && !mayBeVariable(V, Param))
      Own.Refused = Refusal::NoGain;
    if (Own.Refused == Refusal::None && !isSmallEnough(Own.Fields, M))
      Own.Refused = Refusal::NoRegisters;
    if (Own.Refused == Refusal::None)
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
      Own.Refused = Refusal::NoRegisters;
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
      if (Position At = Position::value(&V, Param);
          candidate(At).Refused == Refusal::None)
        A.seed<AAInRegisters>(At);
  }
  A.solve();
  // They watch the IR, which is about to change.
  if (Asked == Question::Final)
    Assumptions.clear();
}

} // namespace attune
