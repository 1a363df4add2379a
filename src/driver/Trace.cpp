// The two ways to watch the solver: a trace of its updates, and a graph of the
// dependencies that it found.

#include "driver/Trace.h"

#include "attune/Attributor.h"
#include "attune/CallGraph.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Instruction.h"
#include "llvm/Support/GraphWriter.h"

using namespace llvm;

namespace attune {

constexpr size_t MaxCausesShown = 3;

static const Function *functionOf(const Value &V) {
  if (const auto *I = dyn_cast<Instruction>(&V))
    return I->getFunction();
  const auto *Param = dyn_cast<Argument>(&V);
  return Param ? Param->getParent() : nullptr;
}

static const Function *functionOf(const Position &At) {
  return At.version() ? &At.version()->function() : functionOf(At.value());
}

static bool standsIn(const AbstractAttribute &AA, StringRef Name) {
  const Function *F = functionOf(AA.position());
  return F && F->getName() == Name;
}

static std::string stateOf(const AbstractAttribute &AA) {
  std::string State;
  raw_string_ostream OS(State);
  AA.printState(OS);
  return State;
}

void AttributeNames::printValue(raw_ostream &OS, const Value &V) {
  const Function *F = functionOf(V);
  if (F && V.getType()->isVoidTy()) {
    OS << "a " << cast<Instruction>(V).getOpcodeName();
  } else if (!F || V.hasName()) {
    V.printAsOperand(OS, /*PrintType=*/false);
  } else {
    if (!Slots)
      Slots.emplace(F->getParent(), /*ShouldInitializeAllMetadata=*/false);
    Slots->incorporateFunction(*F);
    V.printAsOperand(OS, /*PrintType=*/false, *Slots);
  }
}

std::string AttributeNames::of(const AbstractAttribute &AA) {
  const Position &At = AA.position();
  std::string Name = AA.name().str();
  raw_string_ostream OS(Name);
  if (At.isValue()) {
    printValue(OS << ' ', At.value());
  } else if (At.kind() == Position::Kind::Operand) {
    printValue(OS << ' ', *At.operand());
    printValue(OS << " used by ", *At.operand().getUser());
  } else if (At.kind() == Position::Kind::Result) {
    OS << " result";
  }
  AA.printDetail(OS);
  if (const Function *F = functionOf(At))
    OS << " in @" << F->getName();
  if (const Version *V = At.version(); V && !V->isOriginal()) {
    ArrayRef<const Version *> All = V->graph().versionsOf(*V);
    OS << '#' << find(All, V) - All.begin();
  }
  return Name;
}

bool Trace::follows(const AbstractAttribute &AA) const {
  return Function.empty() || standsIn(AA, Function);
}

void Trace::note(const AbstractAttribute &AA, const std::string &Cause) {
  if (!follows(AA))
    return;
  auto [Last, IsNew] = LastStates.try_emplace(&AA);
  std::string Before = IsNew ? "" : Last->second + " -> ";
  Last->second = stateOf(AA);
  OS << Names.of(AA) + ": " + Before + Last->second + Cause + '\n';
}

void Trace::noteUpdate(const AbstractAttribute &AA, ChangedInputs Inputs) {
  if (!follows(AA))
    return;
  SmallVector<std::string> Causes;
  for (const Dependency *Input : Inputs.take_front(MaxCausesShown))
    Causes.push_back(Names.of(Input->input()));
  if (Inputs.size() > MaxCausesShown)
    Causes.push_back(utostr(Inputs.size() - MaxCausesShown) + " more");
  note(AA, Inputs.empty() ? ", in postponed work"
                          : ", because of " + join(Causes, " and "));
}

void Attributor::writeGraph(raw_ostream &OS, StringRef Function) const {
  AttributeNames Names;
  DenseMap<const AbstractAttribute *, size_t> Nodes;
  auto NodeOf = [&](const AbstractAttribute &AA) {
    auto [Node, IsNew] = Nodes.try_emplace(&AA, Nodes.size());
    if (IsNew)
      OS << "  " << Node->second << " [label=\""
         << DOT::EscapeString(Names.of(AA) + '\n' + stateOf(AA))
         << (standsIn(AA, Function) ? "\"];\n" : "\", style=dashed];\n");
    return Node->second;
  };
  OS << "digraph \"" << DOT::EscapeString(Function.str()) << "\" {\n"
     << "  node [shape=box];\n";
  for (const AbstractAttribute *AA : attributes()) {
    if (!standsIn(*AA, Function))
      continue;
    size_t Reader = NodeOf(*AA);
    for (const Dependency &Edge : AA->inputs()) {
      size_t Input = NodeOf(Edge.input());
      OS << "  " << Input << " -> " << Reader << ";\n";
    }
  }
  OS << "}\n";
}

} // namespace attune
