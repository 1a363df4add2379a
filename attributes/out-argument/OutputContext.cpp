#include "out-argument/OutputContext.h"

#include "out-argument/AAConvertOutArgument.h"
#include "out-argument/CallSafety.h"
#include "out-argument/ResultTypes.h"
#include "pipeline/Stage.h"
#include "target/Registers.h"

#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

/// A larger function gains too little from a few fields to be worth a clone.
constexpr uint64_t MaxClonedInstructions = 256;
/// A group that does not pay is weighed again without its widest parameters.
constexpr unsigned MaxWeighings = 4;

OutputContext::OutputContext(Stage &Owner)
    : M(Owner.module()), Versions(Owner.versions()), Owner(Owner) {}

OutputContext::~OutputContext() = default;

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

bool OutputContext::readsAfterWrite(const OverlappingPair &Pair) {
  auto [Known, IsNew] = Overlaps.try_emplace(Pair);
  if (IsNew)
    Known->second = mayReadAfterWrite(Pair);
  return Known->second;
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
  Overlaps.clear();
  for (const Version &V : Versions.live())
    for (const Argument &Param : pointerParametersOf(V))
      A.seed<AAParameterUsage>(Position::value(&V, Param));
}

static bool mayBeVariable(const Version &V, const Argument &Param) {
  return any_of(V.callers(), [&](const CallSite &Site) {
    return isa<AllocaInst, Argument>(objectPassedBy(Site, Param));
  });
}

Objection
OutputContext::chooseFields(const Position &Param,
                            SmallVectorImpl<OutputField> &Fields) const {
  const AAParameterUsage &AA = *usageAt(Param);
  if (AA.parameter().hasByValAttr())
    return refusal::SpecialParameter;
  if (any_of(AA.events(), [](const auto &Each) { return Each.IsByValue; }))
    return refusal::PassedToUnknown;
  if (AA.refusal())
    return AA.refusal();
  Shape Accessed = AA.shape();
  if (!AA.usage().Untyped.empty() && !addTypesFromCallers(AA, Accessed))
    return refusal::UntypedCopy;
  return Accessed.cutIntoFields(AA.usage().incoming(), AA.usage().MayWrite,
                                M.getDataLayout(), M.getContext(), Fields);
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
    Own.Refused = chooseFields(AA.position(), Own.Fields);
    if (!Own.Refused && !MayChange)
      Own.Refused = refusal::FixedSignature;
    if (!Own.Refused && !mayBeVariable(V, Param))
      Own.Refused = refusal::NoGain;
    if (!Own.Refused)
      Fit.emplace_back(&Param, !AA.usage().MayWrite.empty());
  }
  if (Fit.empty())
    return;

  // A wide parameter is the likeliest to be refused later, so it comes last.
  // Otherwise outputs get the registers before inputs do.
  auto RankOf = [&](const std::pair<const Argument *, bool> &Each) {
    auto [Param, IsWritten] = Each;
    return std::tuple(sizeOf(CandidateFor(*Param).Fields, M.getDataLayout()) >
                          MaxNarrowBytes,
                      !IsWritten, Param->getArgNo());
  };
  sort(Fit, [&](auto L, auto R) { return RankOf(L) < RankOf(R); });
  CallRegisters Free(V.function());
  for (const Argument *Param : make_first_range(Fit))
    if (Candidate &Own = CandidateFor(*Param);
        !canPass(Own.Fields, V.function()))
      Own.Refused = refusal::UnpassableType;
    else if (!convertWithin(Free, *Param, Own.Fields))
      Own.Refused = refusal::NoRegisters;
}

void OutputContext::spreadNull() {
  SmallVector<const AAParameterUsage *> Work;
  auto Reach = [&](const AAParameterUsage &AA) {
    if (!std::exchange(Candidates[indexOf(AA.position())].MayBeNull, true))
      Work.push_back(&AA);
  };
  for (const Version &V : Versions.live())
    for (const Argument &Param : pointerParametersOf(V))
      if (any_of(V.callers(),
                 [&](const CallSite &Site) { return passesNull(Site, Param); }))
        Reach(*usageAt(Position::value(&V, Param)));
  while (!Work.empty())
    for (const auto &Each : Work.pop_back_val()->events())
      if (Each.Callee)
        Reach(*Each.Callee);
}

void OutputContext::solveCandidates(Attributor &A) {
  if (&A != Usages)
    A.provide(*this);
  A.liftBudget();
  for (const Version &V : Versions.live())
    for (const Argument &Param : pointerParametersOf(V))
      if (Position At = Position::value(&V, Param); !candidate(At).Refused)
        A.seed<AAConvertOutArgument>(At);
  A.solve();
}

void OutputContext::refuseCostlyCandidates() {
  bool HasRefused = true;
  for (unsigned Round = 1; HasRefused && Round <= MaxWeighings; ++Round) {
    Owner.trial([&](Attributor &Trial) {
      solveCandidates(Trial);
      std::vector<Group> Costly = Costs.tooCostly(Trial);
      HasRefused = !Costly.empty();
      for (const Group &Each : Costly)
        for (const Position &Object :
             Round == MaxWeighings ? Each : widestParametersOf(Each, Trial))
          if (isa<Argument>(Object.value()))
            Candidates[indexOf(Object)].Refused = refusal::CostsOccupancy;
    });
  }
}

void OutputContext::solveConversions(Attributor &A, Question Asked) {
  Asking = Asked == Question::Final ? Question::Trial : Asked;
  Candidates.clear();
  FirstCandidates.resize(Versions.size());
  for (const Version &V : Versions.live())
    chooseCandidates(V);
  if (hasNativeGpu(Owner))
    refuseCostlyCandidates();
  Asking = Asked;
  if (Asked == Question::Final) {
    Costs.freeEstimates();
    spreadNull();
  }
  solveCandidates(A);
  // The caches hold value handles into the IR, which is about to change.
  if (Asked == Question::Final)
    Assumptions.clear();
}

} // namespace attune
