#include "uniform/grouping/AAUniformGrouping.h"

#include "uniform/analysis/AAUniform.h"
#include "uniform/grouping/Address.h"
#include "uniform/grouping/Chain.h"
#include "uniform/grouping/Emitter.h"
#include "uniform/scalar-parameters/AAScalarParameters.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/TargetTransformInfo.h"

using namespace llvm;

namespace attune {

void AAUniformGrouping::seed(Attributor &A, Body &In) {
  SmallVector<const Instruction *> Roots;
  SmallVector<const Instruction *> ChainRoots;
  DenseSet<const Instruction *> Climbed;
  for (const Instruction *I : In.screening().leads()) {
    if (const auto *GEP = dyn_cast<GetElementPtrInst>(I)) {
      if (Address::isRoot(*GEP, In) && Address(*GEP, In).mayGain(In))
        Roots.push_back(GEP);
      continue;
    }
    for (; Climbed.insert(I).second; I = I->user_back()) {
      if (Chain::isInnerLink(*I, In))
        continue;
      if (Chain::isRoot(*I, In) && Chain(*I, In).mayGain(In))
        ChainRoots.push_back(I);
      break;
    }
  }
  // Addresses manifest first: they may absorb the chains of their indices.
  append_range(Roots, ChainRoots);
  if (!Roots.empty() && In.target().hasBranchDivergence(&In.function()))
    for (const Instruction *Root : Roots)
      A.seed<AAUniformGrouping>(Position::value(&In.version(), *Root));
}

const Instruction &AAUniformGrouping::root() const {
  return cast<Instruction>(position().value());
}

void AAUniformGrouping::initialize(Attributor &A) {
  Body &In = A.context<UniformContext>().bodyOf(*position().version());
  auto QueryTerms = [&](const auto &Parts) {
    Divergent.resize(Parts.size());
    Parts.forEachTerm([&](size_t Number, const Use &Term) {
      ++Terms;
      if (In.mayBeUniform(Term))
        AAUniform::queryUse(A, In, Term, Number);
      else
        Divergent.set(Number);
    });
  };
  if (const auto *GEP = dyn_cast<GetElementPtrInst>(&root()))
    QueryTerms(Address(*GEP, In));
  else
    QueryTerms(Chain(root(), In));
}

Change AAUniformGrouping::update(Attributor & /*A*/, ChangedInputs Inputs) {
  bool Changed = false;
  for (const Dependency *Term : Inputs) {
    if (Term->input<AAUniform>().isUniform() || Divergent[Term->label()])
      continue;
    Divergent.set(Term->label());
    Changed = true;
  }
  return changedIf(Changed);
}

void AAUniformGrouping::giveUp(Attributor & /*A*/) {
  Divergent.clear();
  Terms = 0;
}

/// Whether the back end can itself prove \p Uniform uniform. It cannot if the
/// value depends on a call's result or on a parameter in VGPRs.
static bool isScalar(const Attributor &A, Body &In, const Use &Uniform) {
  constexpr size_t MaxValues = 64;
  std::optional<Position> Start = In.positionOf(Uniform);
  if (!Start)
    return true;
  SmallSetVector<const AbstractAttribute *, 16> Seen;
  Seen.insert(A.lookup<AAUniform>(*Start));
  for (size_t Next = 0; Next != Seen.size(); ++Next) {
    if (!Seen[Next]->as<AAUniform>())
      continue;
    const Position &At = Seen[Next]->position();
    if (At.kind() == Position::Kind::Result)
      return false;
    if (At.kind() == Position::Kind::Parameter) {
      const auto &Param = cast<Argument>(At.value());
      if (!In.function().hasKernelCallingConv() && !Param.hasInRegAttr() &&
          !AAScalarParameters::makesScalar(A, At))
        return false;
    } else {
      for (const Dependency &Operand : Seen[Next]->inputs())
        if (Seen.insert(&Operand.input()) && Seen.size() > MaxValues)
          return false;
    }
  }
  return true;
}

void AAUniformGrouping::manifest(const Attributor &A) const {
  if (uniformTerms() < 2 || !divergentTerms())
    return;
  Body &In = A.context<UniformContext>().bodyOf(*position().version());
  auto &Out = A.context<Emitter>();
  Out.enter(In);
  auto IsScalar = [&](const Use &Term) { return isScalar(A, In, Term); };
  if (const auto *GEP = dyn_cast<GetElementPtrInst>(&root()))
    regroup(Address(*GEP, In), Divergent, IsScalar, In, Out);
  else
    regroup(Chain(root(), In), Divergent, IsScalar, In, Out);
}

} // namespace attune
