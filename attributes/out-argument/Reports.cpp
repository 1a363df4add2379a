#include "out-argument/Reports.h"

#include "out-argument/OutputContext.h"
#include "out-argument/usage/AAParameterUsage.h"
#include "pipeline/Stage.h"

#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Function.h"

#include <fmt/core.h>

using namespace llvm;

namespace attune {

void reportConversion(Stage &In, const Argument &Param,
                      ArrayRef<OutputField> Fields) {
  auto Inputs = count_if(Fields, [](auto &Field) { return Field.In; });
  auto Outputs = count_if(Fields, [](auto &Field) { return Field.Out; });
  In.reportRewrite(ConvertedParameters,
                   Outputs ? "ConvertedOutput" : "ConvertedInput", Param,
                   "is now passed as values: " + Twine(Inputs) + " in and " +
                       Twine(Outputs) + " out");
}

constexpr Miss StaysPointer = {"stays a pointer",
                               "Parameters that may be written stay pointers",
                               "Refusal"};

static bool mayBeOutput(const AAParameterUsage &AA) {
  if (!AA.refusal())
    return !AA.usage().MayWrite.empty();
  return !AA.parameter().onlyReadsMemory() && !AA.parameter().hasByValAttr();
}

void explainKeptParameters(const Attributor &A) {
  auto &Context = A.context<OutputContext>();
  for (const Version &V : Context.Versions.live()) {
    for (const Argument &Param : pointerParametersOf(V)) {
      Position At = Position::value(&V, Param);
      if (Objection Why = Context.verdictOn(A, At);
          Why && mayBeOutput(*Context.usageAt(At)))
        reportMissedIn(A, V, StaysPointer, Param, *Why);
    }
  }
}

void printConversions(const Attributor &A, raw_ostream &OS) {
  auto &Context = A.context<OutputContext>();
  for (const Version &V : Context.Versions.live()) {
    for (const Argument &Param : pointerParametersOf(V)) {
      Position At = Position::value(&V, Param);
      OS << "parameter " << Param.getArgNo() + 1 << " of @"
         << V.function().getName() << (V.isOriginal() ? ":" : ", clone:");
      if (Objection Why = Context.verdictOn(A, At))
        OS << " kept, " << Why->Name;
      else
        for (const OutputField &Field : Context.candidate(At).Fields)
          OS << " {" << *Field.Ty << " at " << Field.Offset
             << (Field.In ? ", in" : "") << (Field.Out ? ", out" : "") << '}';
      OS << '\n';
    }
  }
}

} // namespace attune
