#include "address-space/infer/Relays.h"

#include "address-space/infer/CallFacts.h"
#include "address-space/infer/Path.h"
#include "address-space/infer/PointerUses.h"
#include "callgraph/Callbacks.h"
#include "callgraph/FunctionFacts.h"

#include "attune/CallGraph.h"

#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace attune {

/// A struct with no more fields in question than this needs no summary.
constexpr size_t MaxPathsCallByCall = 8;
constexpr size_t MaxEnds = 8;

std::optional<Relays::Ends> Relays::callersOf(const Position &Param) {
  const Version &Callee = *Param.version();
  const auto &Own = cast<Argument>(Param.value());
  if (!Callee.hasOnlyDirectCallers() ||
      Callee.function().hasKernelCallingConv() ||
      Own.hasPassPointeeByValueCopyAttr())
    return std::nullopt;
  Ends Operands;
  if (Callee.graph().forEachSource(Param, [&](const Crossing &Source) {
        Operands.push_back(
            Position::value(Source.At.version(), *Source.At.operand()));
      }))
    return std::nullopt;
  return Operands;
}

/// None unless AAStoredThrough would find nothing else in the uses of \p Param.
std::optional<Relays::Ends> Relays::calleesOf(const Position &Param) {
  Ends Receivers;
  for (const PointerUses::Derived &Each : Uses.of(Param.value())) {
    const Use &U = *Each.U;
    if (Each.Loaded || isa<ICmpInst>(U.getUser()))
      continue;
    const auto *Call = dyn_cast<CallBase>(U.getUser());
    if (!Call || !Call->isArgOperand(&U) || returnedOperand(*Call) == &U ||
        ParallelRegion::match(*Call) ||
        ParallelRegion::fetchesCaptures(*Call) || releasesMemory(*Call))
      return std::nullopt;
    if (cannotAffectPointee(*Call, U.getOperandNo(), Want::Stores))
      continue;
    if (U != &Param.value() ||
        Param.version()->graph().forEachReceiver(
            Position::operand(*Param.version(), U),
            [&](const Crossing &To) { Receivers.push_back(To.At); }))
      return std::nullopt;
  }
  return Receivers;
}

Relays::Summary Relays::join(const Ends &Neighbours, Direction Way) const {
  Summary Joined{Ends()};
  for (const Position &Next : Neighbours) {
    auto Known = Summaries[Way].find(keyOf(Next));
    bool IsRelay = Known != Summaries[Way].end() && Known->second.At;
    Joined.Skips |= IsRelay;
    for (const Position &End : IsRelay ? *Known->second.At : ArrayRef(Next))
      if (!is_contained(*Joined.At, End))
        Joined.At->push_back(End);
    if (Joined.At->size() > MaxEnds)
      return {};
  }
  return Joined;
}

/// A search in postorder. A parameter that it meets again around a cycle has no
/// summary yet, and so counts as an end.
const Relays::Summary &Relays::summaryOf(const Position &Param, Direction Way) {
  struct Visit {
    Position At;
    Ends Neighbours;
    size_t Next = 0;
  };
  SmallVector<Visit, 4> Stack;
  auto Enter = [&](Position At) {
    if (At.kind() != Position::Kind::Parameter ||
        !Summaries[Way].try_emplace(keyOf(At)).second)
      return;
    if (auto Neighbours = Way == ToSources ? callersOf(At) : calleesOf(At))
      Stack.push_back({At, std::move(*Neighbours)});
  };
  for (Enter(Param); !Stack.empty();) {
    if (Visit &Top = Stack.back(); Top.Next != Top.Neighbours.size()) {
      Enter(Top.Neighbours[Top.Next++]);
    } else {
      Summaries[Way][keyOf(Top.At)] = join(Top.Neighbours, Way);
      Stack.pop_back();
    }
  }
  return Summaries[Way].at(keyOf(Param));
}

std::optional<Relays::Ends> Relays::shortcut(const Position &Param,
                                             const Step &Path, Direction Way) {
  if (!Path.Next || !Param.value().getType()->isPointerTy() ||
      CallByCall.contains(&Path))
    return std::nullopt;
  Position Plain = Param.withDetail(nullptr);
  const std::optional<Ends> &Sources = summaryOf(Plain, ToSources).At;
  auto &Paths =
      Asked[keyOf(Sources && !Sources->empty() ? Sources->front() : Plain)];
  if (Paths.size() <= MaxPathsCallByCall)
    Paths.insert(&Path);
  if (Paths.size() <= MaxPathsCallByCall)
    return std::nullopt;
  const Summary &Own = summaryOf(Plain, Way);
  return Own.Skips ? Own.At : std::nullopt;
}

std::optional<Relays::Ends> Relays::sourcesOf(const Position &Param,
                                              const Step &Path) {
  return shortcut(Param, Path, ToSources);
}

std::optional<Relays::Ends> Relays::writersOf(const Position &Param,
                                              const Step &Path) {
  if (Path.Next->Wanted != Want::Stores)
    return std::nullopt;
  return shortcut(Param, Path, ToWriters);
}

bool Relays::mayHaveSkipped(const Version &V) const {
  return any_of(V.function().args(), [&](const Argument &Param) {
    return any_of(Summaries, [&](const auto &OneWay) {
      return OneWay.lookup({&V, &Param}).At.has_value();
    });
  });
}

void Relays::forgetSummaries() {
  for (auto &OneWay : Summaries)
    OneWay.clear();
  Asked.clear();
}

} // namespace attune
