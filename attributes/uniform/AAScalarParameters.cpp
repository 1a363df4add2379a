#include "uniform/AAScalarParameters.h"

#include "manifest/RewritePlan.h"
#include "manifest/UniformPlan.h"
#include "target/Space.h"
#include "uniform/AAUniform.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

bool AAScalarParameters::appliesTo(const Version &V) {
  return hasScalarParameters(V.function()) && !V.function().arg_empty() &&
         !V.callers().empty() && V.againstNewSignature() == Obstacle::None;
}

/// Whether a branch or a select may become scalar if \p Param does.
static bool mayDecideCondition(const Argument &Param, Body &In) {
  constexpr size_t MaxValues = 256;
  SmallSetVector<const Value *, 16> Reached;
  Reached.insert(&Param);
  for (size_t Next = 0; Next != Reached.size(); ++Next) {
    for (const Use &U : Reached[Next]->uses()) {
      const auto *User = cast<Instruction>(U.getUser());
      if (isa<BranchInst, SwitchInst>(User) ||
          (isa<SelectInst>(User) && U.getOperandNo() == 0))
        return true;
      bool IsCall = isa<CallBase>(User) && !isa<IntrinsicInst>(User);
      if (!IsCall && In.mayBeUniform(User) && Reached.insert(User) &&
          Reached.size() > MaxValues)
        return true;
    }
  }
  return false;
}

static NotScalar refusalOf(const Argument &Param, Body &In) {
  if (Param.use_empty())
    return NotScalar::Unused;
  Type *Ty = Param.getType();
  if (!In.scalarUnit().wordsOf(Ty))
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
  if (In.screening().hasFrame() && mayDecideCondition(Param, In))
    return NotScalar::MaySelectFrameAddress;
  return NotScalar::None;
}

void AAScalarParameters::initialize(Attributor &A) {
  Body &In = A.context<UniformContext>().bodyOf(*position().version());
  Uniform.resize(function().arg_size());
  for (const Argument &Param : function().args()) {
    if (Param.hasInRegAttr() || refusalOf(Param, In) != NotScalar::None)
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

SmallVector<NotScalar> AAScalarParameters::choose(const Attributor &A) const {
  Body &In = A.context<UniformContext>().bodyOf(*position().version());
  const Function &F = function();
  auto WordsOf = [&](const Argument &Param) {
    return In.scalarUnit()
        .wordsOf(Param.getType())
        .value_or(ScalarParameterWords);
  };
  uint64_t Taken = 0;
  for (const Argument &Param : F.args())
    Taken += Param.hasInRegAttr() ? WordsOf(Param) : 0;

  SmallVector<NotScalar> Choices;
  for (const Argument &Param : F.args()) {
    NotScalar &Why = Choices.emplace_back(NotScalar::None);
    if (Param.hasInRegAttr())
      continue;
    Why = refusalOf(Param, In);
    if (Why != NotScalar::None)
      continue;
    if (!Uniform[Param.getArgNo()])
      Why = NotScalar::Divergent;
    else if (Taken + WordsOf(Param) > ScalarParameterWords)
      Why = NotScalar::NoRegisters;
    else
      Taken += WordsOf(Param);
  }
  return Choices;
}

void AAScalarParameters::manifest(const Attributor &A) const {
  if (Uniform.none())
    return;
  for (auto [Param, Why] : zip(function().args(), choose(A)))
    if (Why == NotScalar::None && !Param.hasInRegAttr() && mayRewrite())
      A.context<UniformPlan>().InReg[&function()].push_back(Param.getArgNo());
}

} // namespace attune
