#include "uniform/scalar-parameters/AAScalarParameters.h"

#include "uniform/Reports.h"
#include "uniform/analysis/AAUniform.h"
#include "uniform/scalar-parameters/ScalarWork.h"

#include "llvm/IR/InstrTypes.h"

using namespace llvm;

namespace attune {

bool AAScalarParameters::appliesTo(const Version &V) {
  CallingConv::ID Convention = V.function().getCallingConv();
  return (Convention == CallingConv::C || Convention == CallingConv::Fast) &&
         !V.function().arg_empty() && !V.callers().empty() &&
         V.mayChangeSignature();
}

static Objection refusalOf(const Argument &Param, Body &In) {
  if (Param.use_empty() || Param.hasInRegAttr())
    return not_scalar::NothingToDo;
  Type *Ty = Param.getType();
  if (!In.scalarUnit().wordsOf(Param))
    return not_scalar::UnfitType;
  auto ExcludesInReg = [&](const CallSite &Site) {
    using enum Attribute::AttrKind;
    return any_of(std::array{ByVal, ByRef, StructRet, InAlloca, Preallocated,
                             Nest, SwiftError},
                  [&](auto Kind) {
                    return Site.call().paramHasAttr(Param.getArgNo(), Kind);
                  });
  };
  if (Ty->isPointerTy() && any_of(In.version().callers(), ExcludesInReg))
    return not_scalar::UnfitType;
  if (Ty->isPtrOrPtrVectorTy() &&
      Ty->getPointerAddressSpace() == NativeSpaces.numberOf(Space::Private))
    return not_scalar::NoGain;
  return {};
}

void AAScalarParameters::initialize(Attributor &A) {
  Body &In = A.context<UniformContext>().bodyOf(*position().version());
  Uniform.resize(function().arg_size());
  for (const Argument &Param : function().args()) {
    if (refusalOf(Param, In))
      continue;
    Uniform.set(Param.getArgNo());
    A.query<AAUniform>(Position::value(position().version(), Param),
                       Param.getArgNo());
  }
}

Change AAScalarParameters::update(Attributor & /*A*/, ChangedInputs Inputs) {
  size_t Before = Uniform.count();
  for (const Dependency *Param : Inputs)
    if (!Param->input<AAUniform>().isUniform())
      Uniform.reset(Param->label());
  return changedIf(Uniform.count() != Before);
}

void AAScalarParameters::giveUp(Attributor & /*A*/) {
  Uniform = SmallBitVector(function().arg_size());
}

/// Hands out the SGPRs in parameter order.
static void chooseInReg(Body &In, MutableArrayRef<Objection> Verdicts) {
  auto WordsOf = [&](const Argument &Param) {
    return In.scalarUnit().wordsOf(Param).value_or(ScalarParameterWords);
  };
  uint64_t Taken = 0;
  for (const Argument &Param : In.function().args())
    Taken += Param.hasInRegAttr() ? WordsOf(Param) : 0;

  for (auto [Param, Why] : zip(In.function().args(), Verdicts)) {
    if (Why)
      continue;
    if (Taken + WordsOf(Param) > ScalarParameterWords)
      Why = not_scalar::NoRegisters;
    else
      Taken += WordsOf(Param);
  }
}

/// Returns the uses to replace with their parameter's readfirstlane.
static std::vector<const Use *>
chooseFirstLaneUses(Body &In, MutableArrayRef<Objection> Verdicts) {
  SmallVector<const Argument *> Candidates;
  for (auto [Param, Why] : zip(In.function().args(), Verdicts)) {
    if (!Why && Candidates.size() == ScalarWork::MaxParameters)
      Why = not_scalar::NoRegisters;
    if (!Why)
      Candidates.push_back(&Param);
  }
  if (Candidates.empty())
    return {};

  std::vector<const Use *> Uses;
  ScalarWork Work(In, Candidates);
  for (const Argument *Param : Candidates) {
    if (Work.repays(*Param))
      append_range(Uses, Work.scalarUsesOf(*Param));
    else
      Verdicts[Param->getArgNo()] = not_scalar::FirstLaneDoesNotPay;
  }
  return Uses;
}

const AAScalarParameters::Choice &
AAScalarParameters::choice(const Attributor &A) const {
  if (Chosen)
    return *Chosen;
  Body &In = A.context<UniformContext>().bodyOf(*position().version());
  Choice &Made = *(Chosen = std::make_unique<Choice>());
  Made.Edit.F = &function();
  for (const Argument &Param : function().args()) {
    Objection Why = refusalOf(Param, In);
    bool IsDivergent = !Why && !Uniform[Param.getArgNo()];
    Made.Verdicts.push_back(IsDivergent ? not_scalar::Divergent : Why);
  }
  Made.Edit.InReg = In.scalarUnit().ReceivesInReg;
  if (Made.Edit.InReg)
    chooseInReg(In, Made.Verdicts);
  else
    Made.Edit.FirstLaneUses = chooseFirstLaneUses(In, Made.Verdicts);
  for (auto [Number, Why] : enumerate(Made.Verdicts))
    if (!Why && mayRewrite())
      Made.Edit.Numbers.push_back(Number);
  return Made;
}

bool AAScalarParameters::makesScalar(const Attributor &A,
                                     const Position &Param) {
  const auto *AA =
      A.lookup<AAScalarParameters>(Position::function(*Param.version()));
  return AA && is_contained(AA->choice(A).Edit.Numbers,
                            cast<Argument>(Param.value()).getArgNo());
}

void AAScalarParameters::manifest(const Attributor &A) const {
  if (Uniform.none() || choice(A).Edit.Numbers.empty())
    return;
  const ScalarEdit &Edit = choice(A).Edit;
  A.context<ScalarPlan>().Edits.push_back(Edit);
  for (unsigned Number : Edit.Numbers)
    Stage::of(A).reportRewrite(
        ScalarParameters, Edit.InReg ? "InRegParameter" : "ScalarCopy",
        *function().getArg(Number),
        Twine("is uniform, and now ") +
            (Edit.InReg ? "passed in" : "copied on entry to") +
            " scalar registers");
}

} // namespace attune
