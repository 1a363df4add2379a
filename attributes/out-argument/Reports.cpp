#include "out-argument/Reports.h"

#include "driver/Remarks.h"
#include "out-argument/AAConvertOutArgument.h"
#include "out-argument/OutputContext.h"

#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Function.h"

#include <fmt/core.h>

using namespace llvm;

namespace attune {

namespace {
struct Words {
  const char *Name;
  const char *Reason;
};
} // namespace

static Words wordsFor(Refusal Why) {
  switch (Why) {
  case Refusal::VariableOffset:
    return {"VariableOffset",
            "it is accessed at offsets that are not constant"};
  case Refusal::AddressObserved:
    return {"AddressObserved",
            "its address is compared, stored, returned or converted"};
  case Refusal::PassedToUnknown:
    return {"PassedToUnknown",
            "it is passed to a function that cannot be changed"};
  case Refusal::VolatileOrAtomic:
    return {"VolatileOrAtomic", "an access through it is volatile or atomic"};
  case Refusal::TooLarge:
    return {"TooLarge", "its fields are too many or too far apart"};
  case Refusal::UntypedCopy:
    return {"UntypedCopy", "bytes of unknown type are copied through it"};
  case Refusal::MixedTypes:
    return {"MixedTypes",
            "its bytes are accessed as types that no one value can hold"};
  case Refusal::NeverAccessed:
    return {"NeverAccessed", "nothing is accessed through it"};
  case Refusal::ReturnsTwice:
    return {"ReturnsTwice", "its function calls setjmp or the like"};
  case Refusal::CalleeKeepsPointer:
    return {"CalleeKeepsPointer",
            "it is passed on to a parameter that stays a pointer"};
  case Refusal::SpecialParameter:
    return {"SpecialParameter",
            "the calling convention or !callback gives it a meaning"};
  case Refusal::FixedSignature:
    return {"FixedSignature",
            "its function's signature must stay, and it gets no copy"};
  case Refusal::NoRegisters:
    return {"NoRegisters", "its fields would take too many registers"};
  case Refusal::ResultMustStayVoid:
    return {"ResultMustStayVoid", "its function keeps an sret parameter"};
  case Refusal::NoGain:
    return {"NoGain", "no caller's variable would leave memory"};
  case Refusal::MoreTraffic:
    return {
        "MoreTraffic",
        "a caller would have to access memory that the function may not touch"};
  case Refusal::MayBeObserved:
    return {"MayBeObserved",
            "a store through it may be seen before the function returns"};
  case Refusal::IncompatibleCall:
    return {"IncompatibleCall",
            "a call has an operand bundle or a special convention, or passes "
            "floats or vectors differently"};
  case Refusal::OutOfBudget:
    return {"OutOfBudget", "the work budget ran out"};
  case Refusal::None:
    break;
  }
  llvm_unreachable("no refusal to word");
}

static bool mayBeOutput(const AAConvertOutArgument &AA) {
  if (AA.refusal() == Refusal::None)
    return !AA.usage().MayWrite.empty();
  return !AA.parameter().onlyReadsMemory() && !AA.parameter().hasByValAttr();
}

void explainKeptParameters(const Attributor &A) {
  using Named = DiagnosticInfoOptimizationBase::Argument;
  auto &Context = A.context<OutputContext>();
  for (const Version &V : Context.Versions.live()) {
    const Function &F = V.function();
    for (const Argument &Param : pointerParametersOf(V)) {
      Position At = Position::value(&V, Param);
      Refusal Why = Context.verdictOn(A, At);
      if (Why == Refusal::None || !mayBeOutput(*Context.usageAt(At)))
        continue;
      Words Text = wordsFor(Why);
      F.getContext().diagnose(
          OptimizationRemarkMissed(RemarkPass, Text.Name, &F)
          << Named("Parameter",
                   fmt::format("parameter {} of `{}`", Param.getArgNo() + 1,
                               demangle(F.getName())))
          << " stays a pointer: " << Named("Refusal", Text.Reason));
    }
  }
}

void printConversions(const Attributor &A, raw_ostream &OS) {
  auto &Context = A.context<OutputContext>();
  for (const Version &V : Context.Versions.live()) {
    for (const Argument &Param : pointerParametersOf(V)) {
      Position At = Position::value(&V, Param);
      OS << "parameter " << Param.getArgNo() + 1 << " of @"
         << V.function().getName() << (V.isOriginal() ? ":" : ", copy:");
      if (Refusal Why = Context.verdictOn(A, At); Why != Refusal::None)
        OS << " kept, " << wordsFor(Why).Name;
      else
        for (const OutputField &Field : Context.candidate(At).Fields)
          OS << " {" << *Field.Ty << " at " << Field.Offset
             << (Field.In ? ", in" : "") << (Field.Out ? ", out" : "") << '}';
      OS << '\n';
    }
  }
}

} // namespace attune
