#include "uniform/Reports.h"

#include "driver/Remarks.h"
#include "uniform/AAScalarParameters.h"
#include "uniform/AAUniform.h"
#include "uniform/AAUniformGrouping.h"

#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/ModuleSlotTracker.h"

#include <fmt/core.h>

using namespace llvm;

namespace attune {

namespace {

/// The nearest source of each divergent state. A state does not keep it, since
/// which input turns first depends on the order of updates.
class Origins {
public:
  explicit Origins(const Attributor &A);
  std::string describe(const AAUniform &Divergent) const;

private:
  DenseMap<const AAUniform *, const AAUniform *> Nearest;
};

} // namespace

Origins::Origins(const Attributor &A) {
  std::vector<const AAUniform *> Queue;
  DenseMap<const AbstractAttribute *, SmallVector<const AAUniform *, 2>> Heirs;
  for (const AbstractAttribute *Any : A.attributes()) {
    const auto *AA = Any->as<AAUniform>();
    if (!AA || AA->isUniform())
      continue;
    if (AA->cause() == Divergence::Inherited) {
      for (const Dependency &Edge : AA->inputs())
        Heirs[&Edge.input()].push_back(AA);
    } else {
      Nearest[AA] = AA;
      Queue.push_back(AA);
    }
  }
  for (size_t Next = 0; Next != Queue.size(); ++Next)
    for (const AAUniform *Heir : Heirs.lookup(Queue[Next]))
      if (Nearest.try_emplace(Heir, Nearest.lookup(Queue[Next])).second)
        Queue.push_back(Heir);
}

static std::string calleeAt(const Position &At) {
  const auto *Call = dyn_cast<CallBase>(&At.value());
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  return Callee ? fmt::format("`{}`", demangle(Callee->getName())) : "";
}

static std::string wordsFor(const AAUniform &Source) {
  const Position &At = Source.position();
  switch (Source.cause()) {
  case Divergence::UnknownCaller:
    return fmt::format("parameter {}, which unknown callers may pass,",
                       cast<Argument>(At.value()).getArgNo() + 1);
  case Divergence::PassedInMemory:
    return "the address of a copied parameter";
  case Divergence::MayBeCalledInLoop:
    return fmt::format("parameter {}, which changes from call to call of a "
                       "caller that may yet become part of a loop,",
                       cast<Argument>(At.value()).getArgNo() + 1);
  case Divergence::UnknownCallee:
    return calleeAt(At).empty()
               ? "an indirect call or inline assembly"
               : calleeAt(At) + ", whose body is not known for sure,";
  case Divergence::LaneOperation:
    return calleeAt(At).empty() ? "an operation that differs by lane"
                                : calleeAt(At);
  case Divergence::LaneMemory:
    return "a read of memory that may be private";
  case Divergence::Atomic:
    return "an atomic or volatile access";
  case Divergence::Undefined:
    return "a value that may be undefined in some lanes";
  case Divergence::IrreducibleLoop:
    return "a value in a loop with several entries";
  case Divergence::DivergentJoin:
    return "a phi that lanes reach by different paths";
  case Divergence::DivergentExit:
    return "a value from a loop that lanes leave at different times";
  case Divergence::DivergentReturn:
    return "a divergent choice between returns";
  case Divergence::OutOfBudget:
    return "a value that the work budget left unsettled";
  case Divergence::None:
  case Divergence::Inherited:
    break;
  }
  llvm_unreachable("not a source of divergence");
}

std::string Origins::describe(const AAUniform &Divergent) const {
  const AAUniform *Found = Nearest.lookup(&Divergent);
  if (!Found)
    return "it depends on code that never runs";
  const AAUniform &Source = *Found;
  return fmt::format(
      "it depends on {} in `{}`", wordsFor(Source),
      demangle(Source.position().version()->function().getName()));
}

static std::pair<const char *, const char *> wordsFor(NotScalar Why) {
  switch (Why) {
  case NotScalar::Divergent:
    return {"DivergentParameter", "the work budget ran out"};
  case NotScalar::UnfitType:
    return {"UnfitForInReg", "its type cannot be moved to scalar registers"};
  case NotScalar::NoGain:
    return {"NoScalarGain", "that would save no vector work"};
  case NotScalar::NoRegisters:
    return {"NoScalarRegisters", "the scalar registers are taken"};
  case NotScalar::CopyDoesNotPay:
    return {"NoScalarGain",
            "LLVM 22 miscompiles inreg for this chip, and a copy on entry "
            "would cost more than it saves"};
  case NotScalar::NothingToDo:
  case NotScalar::None:
    break;
  }
  llvm_unreachable("no refusal to word");
}

void explainVectorParameters(const Attributor &A) {
  using Named = DiagnosticInfoOptimizationBase::Argument;
  Origins Sources(A);
  for (const AbstractAttribute *Any : A.attributes()) {
    const auto *Choice = Any->as<AAScalarParameters>();
    if (!Choice)
      continue;
    const Version *V = Choice->position().version();
    const Function &F = V->function();
    for (auto [Param, Why] : zip(F.args(), Choice->choose(A).Verdicts)) {
      if (Why == NotScalar::None || Why == NotScalar::NothingToDo)
        continue;
      auto [Name, Words] = wordsFor(Why);
      const auto *State = A.lookup<AAUniform>(Position::value(V, Param));
      bool HasSource =
          Why == NotScalar::Divergent && State && !State->isUniform();
      F.getContext().diagnose(
          OptimizationRemarkMissed(RemarkPass, Name, &F)
          << Named("Parameter",
                   fmt::format("parameter {} of `{}`", Param.getArgNo() + 1,
                               demangle(F.getName())))
          << " stays in vector registers: "
          << Named("NotScalar", HasSource ? Sources.describe(*State) : Words));
    }
  }
}

void printUniformity(const Attributor &A, raw_ostream &OS) {
  Origins Sources(A);
  auto Print = [&](const Twine &What, const Position &At) {
    const auto *State = A.lookup<AAUniform>(At);
    if (!State)
      return;
    OS << What << " of @" << At.version()->function().getName();
    if (State->isUniform())
      OS << " is uniform\n";
    else
      OS << " is divergent: " << Sources.describe(*State) << '\n';
  };
  const VersionGraph &Versions = A.context<UniformContext>().Versions;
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
    OS << " in @" << F.getName() << " has " << Grouping->uniformTerms()
       << " uniform and " << Grouping->divergentTerms() << " divergent terms\n";
  }
}

} // namespace attune
