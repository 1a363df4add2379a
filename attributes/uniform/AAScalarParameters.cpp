#include "uniform/AAScalarParameters.h"

#include "manifest/RewritePlan.h"
#include "target/Space.h"
#include "uniform/AAUniform.h"
#include "uniform/ScalarWork.h"

#include "llvm/IR/InstrTypes.h"

using namespace llvm;

namespace attune {

bool AAScalarParameters::appliesTo(const Version &V) {
  CallingConv::ID Convention = V.function().getCallingConv();
  return (Convention == CallingConv::C || Convention == CallingConv::Fast) &&
         !V.function().arg_empty() && !V.callers().empty() &&
         V.againstNewSignature() == Obstacle::None;
}

static NotScalar refusalOf(const Argument &Param, Body &In) {
  if (Param.use_empty() || Param.hasInRegAttr())
    return NotScalar::NothingToDo;
  Type *Ty = Param.getType();
  if (!In.scalarUnit().wordsOf(Param))
    return NotScalar::UnfitType;
  auto ExcludesInReg = [&](const CallSite &Site) {
    using enum Attribute::AttrKind;
    return any_of(std::array{ByVal, ByRef, StructRet, InAlloca, Preallocated,
                             Nest, SwiftError},
                  [&](auto Kind) {
                    return Site.call().paramHasAttr(Param.getArgNo(), Kind);
                  });
  };
  if (Ty->isPointerTy() && any_of(In.version().callers(), ExcludesInReg))
    return NotScalar::UnfitType;
  if (Ty->isPtrOrPtrVectorTy() &&
      Ty->getPointerAddressSpace() == numberOf(Space::Private))
    return NotScalar::NoGain;
  return NotScalar::None;
}

void AAScalarParameters::initialize(Attributor &A) {
  Body &In = A.context<UniformContext>().bodyOf(*position().version());
  Uniform.resize(function().arg_size());
  for (const Argument &Param : function().args()) {
    if (refusalOf(Param, In) != NotScalar::None)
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

/// The first parameters get the registers.
static void chooseInReg(Body &In, MutableArrayRef<NotScalar> Verdicts) {
  auto WordsOf = [&](const Argument &Param) {
    return In.scalarUnit().wordsOf(Param).value_or(ScalarParameterWords);
  };
  uint64_t Taken = 0;
  for (const Argument &Param : In.function().args())
    Taken += Param.hasInRegAttr() ? WordsOf(Param) : 0;

  for (auto [Param, Why] : zip(In.function().args(), Verdicts)) {
    if (Why != NotScalar::None)
      continue;
    if (Taken + WordsOf(Param) > ScalarParameterWords)
      Why = NotScalar::NoRegisters;
    else
      Taken += WordsOf(Param);
  }
}

/// Returns the uses that are to take a copy.
static std::vector<const Use *>
chooseCopies(Body &In, MutableArrayRef<NotScalar> Verdicts) {
  SmallVector<const Argument *> Candidates;
  for (auto [Param, Why] : zip(In.function().args(), Verdicts)) {
    if (Why == NotScalar::None &&
        Candidates.size() == ScalarWork::MaxParameters)
      Why = NotScalar::NoRegisters;
    if (Why == NotScalar::None)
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
      Verdicts[Param->getArgNo()] = NotScalar::CopyDoesNotPay;
  }
  return Uses;
}

AAScalarParameters::Choice
AAScalarParameters::choose(const Attributor &A) const {
  auto &Context = A.context<UniformContext>();
  Body &In = Context.bodyOf(*position().version());
  Choice Made;
  for (const Argument &Param : function().args()) {
    NotScalar Why = refusalOf(Param, In);
    bool IsDivergent = Why == NotScalar::None && !Uniform[Param.getArgNo()];
    Made.Verdicts.push_back(IsDivergent ? NotScalar::Divergent : Why);
  }
  Made.Edit.InReg = In.scalarUnit().ReceivesInReg;
  if (Made.Edit.InReg)
    chooseInReg(In, Made.Verdicts);
  else
    Made.Edit.UsesOfCopies = chooseCopies(In, Made.Verdicts);
  return Made;
}

void AAScalarParameters::manifest(const Attributor &A) const {
  if (Uniform.none())
    return;
  auto [Verdicts, Edit] = choose(A);
  for (auto [Number, Why] : enumerate(Verdicts))
    if (Why == NotScalar::None && mayRewrite())
      Edit.Numbers.push_back(Number);
  if (!Edit.Numbers.empty())
    A.context<UniformPlan>().Scalars[&function()] = std::move(Edit);
}

} // namespace attune
