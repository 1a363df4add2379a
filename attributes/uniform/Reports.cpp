#include "uniform/Reports.h"

#include "attune/ValueFlow.h"
#include "ir/Remarks.h"
#include "uniform/analysis/AAUniform.h"
#include "uniform/grouping/AAUniformGrouping.h"
#include "uniform/scalar-parameters/AAScalarParameters.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/ModuleSlotTracker.h"

#include <fmt/core.h>

using namespace llvm;

namespace attune {

/// The parameter or callee that fills the `{}` of the reason at \p At.
static std::string culpritAt(const Position &At) {
  if (At.kind() == Position::Kind::Parameter)
    return "parameter " + utostr(cast<Argument>(At.value()).getArgNo() + 1);
  const auto *Call = At.isValue() ? dyn_cast<CallBase>(&At.value()) : nullptr;
  return Call ? describeValue(Call->getCalledOperand()) : "";
}

namespace {
struct Source {
  std::string Text;
  const char *Advice = "";
};
} // namespace

/// Searches for the source of the divergence. `AAUniform` does not record it,
/// since which input turns divergent first depends on the order of updates.
static Source sourceOf(const AAUniform &Divergent, RootCauses &Search) {
  auto IsSource = [](const AbstractAttribute &AA) {
    return AA.as<AAUniform>()->cause() != divergence::Inherited;
  };
  const auto *Found = Search
                          .of(Divergent, IsSource,
                              [](const Dependency &Edge) {
                                const auto *Input =
                                    Edge.input().as<AAUniform>();
                                return Input && !Input->isUniform();
                              })
                          .as<AAUniform>();
  if (!IsSource(*Found))
    return {"it depends on code that never runs"};
  const Position &At = Found->position();
  return {fmt::format("it depends on {} in {}",
                      textOf(*Found->cause(), culpritAt(At)),
                      describeValue(&At.version()->function())),
          Found->cause()->Advice};
}

constexpr Miss StaysVector = {"stays in vector registers",
                              "Parameters stay in vector registers",
                              "NotScalar"};

void explainVectorParameters(const Attributor &A) {
  RootCauses Search;
  for (const AbstractAttribute *Any : A.attributes()) {
    const auto *AA = Any->as<AAScalarParameters>();
    if (!AA)
      continue;
    const Version *V = AA->position().version();
    for (auto [Param, Why] :
         zip(V->function().args(), AA->choice(A).Verdicts)) {
      if (!Why || Why == not_scalar::NothingToDo)
        continue;
      const auto *State = A.lookup<AAUniform>(Position::value(V, Param));
      auto [Text, Advice] =
          Why == not_scalar::Divergent && State && !State->isUniform()
              ? sourceOf(*State, Search)
              : Source{Why->Text};
      Stage::of(A).reportMissed(StaysVector, Param,
                                {Why->Name, Text.c_str(), Advice});
    }
  }
}

void printUniformity(const Attributor &A, raw_ostream &OS) {
  RootCauses Search;
  auto Print = [&](const Twine &What, const Position &At) {
    const auto *State = A.lookup<AAUniform>(At);
    if (!State)
      return;
    OS << What << " of @" << At.version()->function().getName();
    if (State->isUniform())
      OS << " is uniform\n";
    else
      OS << " is divergent: " << sourceOf(*State, Search).Text << '\n';
  };
  const CallGraph &Versions = A.context<UniformContext>().Versions;
  for (const Version &V : Versions.originals()) {
    for (const Argument &Param : V.function().args())
      Print("parameter " + Twine(Param.getArgNo() + 1),
            Position::value(&V, Param));
    Print("result", Position::result(V));
  }

  ModuleSlotTracker Slots(Versions.originals().begin()->function().getParent());
  for (const AbstractAttribute *Any : A.attributes()) {
    const auto *Grouping = Any->as<AAUniformGrouping>();
    if (!Grouping)
      continue;
    const Function &F = *Grouping->root().getFunction();
    Slots.incorporateFunction(F);
    Grouping->root().printAsOperand(OS, /*PrintType=*/false, Slots);
    Grouping->printState(OS << " in @" << F.getName() << " has ");
    OS << '\n';
  }
}

} // namespace attune
