// How values flow across calls. A mistake in these rules is a miscompile, so
// every attribute takes them from here.

#include "attune/CallGraph.h"
#include "callgraph/Callbacks.h"
#include "callgraph/FunctionFacts.h"
#include "ir/Derivation.h"

#include "llvm/IR/InstrTypes.h"

using namespace llvm;

namespace attune {

Objection CallGraph::sourcesOfParameter(const Version &Of,
                                        const Argument &Param,
                                        CrossingVisitor Visit,
                                        CrossingVisitor InMemory) const {
  if (Param.hasPassPointeeByValueCopyAttr())
    Visit = InMemory;
  if (!Visit)
    return reason::PassedInMemory;
  Objection Unknown;
  if (Of.hasUnknownCallers())
    Unknown = Of.function().hasKernelCallingConv() ? reason::KernelParameter
                                                   : reason::UnknownCaller;
  for (auto [Index, Site] : enumerate(Of.callers()))
    Visit({Position::operand(*Site.Caller,
                             Site.call().getArgOperandUse(Param.getArgNo())),
           Crossing::Caller, static_cast<unsigned>(Index)});

  for (const Use *Callback : Of.callbacks()) {
    const auto &Broker = *cast<CallBase>(Callback->getUser());
    auto Region = ParallelRegion::match(Broker);
    bool IsCaptured =
        Region && Callback == &Region->outlined() && Region->passes(Param);
    const Use *Operand = Region ? nullptr : forwardedOperand(*Callback, Param);
    if (!Operand && !(IsCaptured && InMemory)) {
      Unknown = IsCaptured ? reason::PassedInMemory : reason::UnknownCaller;
      continue;
    }
    for (const Version *V : liveVersionsOf(*Broker.getFunction())) {
      if (Operand)
        Visit({Position::operand(*V, *Operand), Crossing::Callback});
      else
        InMemory({Position::operand(*V, Region->captures()), Crossing::Captured,
                  static_cast<unsigned>(ParallelRegion::offsetOf(Param))});
    }
  }
  return Unknown;
}

Objection CallGraph::forEachSource(const Position &Of, CrossingVisitor Visit,
                                   CrossingVisitor InMemory) const {
  const Version &In = *Of.version();
  if (Of.kind() == Position::Kind::Parameter)
    return sourcesOfParameter(In, cast<Argument>(Of.value()), Visit, InMemory);
  if (Of.kind() == Position::Kind::Result) {
    for (const Use *Returned : returnedValuesOf(In.function()))
      Visit({Position::operand(In, *Returned), Crossing::Local});
    return {};
  }
  const auto &Call = cast<CallBase>(Of.value());
  if (const Use *Returned = returnedOperand(Call)) {
    Visit({Position::operand(In, *Returned), Crossing::Local});
    return {};
  }
  std::optional<unsigned> Index = indexOf(In, Call);
  if (!Index)
    return reason::UnknownCallee;
  const Version &Callee = *In.callees()[*Index];
  if (!Callee.isExact())
    return reason::ReplaceableCallee;
  Visit({Position::result(Callee), Crossing::Callee, *Index});
  return {};
}

Objection CallGraph::receiversOfOperand(const Version &In, const Use &Operand,
                                        CrossingVisitor Visit,
                                        CrossingVisitor InMemory) const {
  const auto &Call = *cast<CallBase>(Operand.getUser());
  if (!Call.isArgOperand(&Operand))
    return reason::UnknownOperation;
  if (returnedOperand(Call) == &Operand)
    Visit({Position::value(&In, Call), Crossing::Local});
  unsigned Number = Operand.getOperandNo();
  if (Call.isPassPointeeByValueArgument(Number))
    Visit = InMemory;
  if (!Visit)
    return reason::PassedInMemory;

  std::optional<unsigned> Index = indexOf(In, Call);
  const Version *Callee = Index ? In.callees()[*Index] : nullptr;
  if (Callee && Callee->isExact() && Number < Callee->function().arg_size()) {
    Visit({Position::value(Callee, *Callee->function().getArg(Number)),
           Crossing::Callee, *Index});
    return {};
  }
  auto Receivers = receivingParameters(Operand);
  Objection Unknown;
  if (Receivers.empty())
    Unknown = Callee && !Callee->isExact() ? reason::ReplaceableCallee
                                           : reason::UnknownCallee;
  for (const Argument *Param : Receivers) {
    if (const Version *Callback = exact(*Param->getParent()))
      Visit({Position::value(Callback, *Param), Crossing::Callback});
    else
      Unknown = reason::ReplaceableCallee;
  }
  return Unknown;
}

Objection CallGraph::forEachReceiver(const Position &Of, CrossingVisitor Visit,
                                     CrossingVisitor InMemory) const {
  const Version &In = *Of.version();
  if (Of.kind() == Position::Kind::Operand)
    return receiversOfOperand(In, Of.operand(), Visit, InMemory);
  assert(Of.kind() == Position::Kind::Result);
  for (auto [Index, Site] : enumerate(In.callers()))
    Visit({Position::value(Site.Caller, Site.call()), Crossing::Caller,
           static_cast<unsigned>(Index)});
  if (In.hasOnlyDirectCallers())
    return {};
  return reason::UnknownCaller;
}

} // namespace attune
