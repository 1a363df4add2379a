#include "driver/Attributor.h"

#include "driver/Stopwatch.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace attune {

Attributor::Attributor(const SolverLimits &Limits)
    : Pending(Limits.ShuffleSeed), Budget(Limits.WorkBudget) {}

Attributor::~Attributor() {
  for (AbstractAttribute *AA : Attributes)
    AA->~AbstractAttribute();
}

void *Attributor::findContext(const void *ID) const {
  const auto *Found =
      find_if(Contexts, [&](const auto &Entry) { return Entry.first == ID; });
  assert(Found != Contexts.end() && "context was not provided");
  return Found->second;
}

void Attributor::recordQuery(AbstractAttribute &Input, uint32_t Label) {
  assert(Running && "only an attribute may query; others seed");
  bool IsUpdate = Running->Ranked;
  if (IsUpdate && !QueriesOfUpdates.insert({Running, &Input, Label}).second)
    return;

  auto *Edge = new (Arena.Allocate<Dependency>()) Dependency;
  Edge->Reader = Running;
  Edge->Input = &Input;
  Edge->Label = Label;
  Edge->NextOfReader = std::exchange(Running->Inputs, Edge);
  Edge->NextOfInput = std::exchange(Input.Readers, Edge);
  markUnseen(*Edge);
  ++Work;
}

void Attributor::markUnseen(Dependency &Edge) {
  if (!std::exchange(Edge.Unseen, true))
    Edge.NextUnseen = std::exchange(Edge.Reader->UnseenInputs, &Edge);
}

void Attributor::enqueue(AbstractAttribute &AA) {
  if (AA.UnseenInputs && !std::exchange(AA.Queued, true))
    Pending.push(AA);
}

void Attributor::solve() {
  while (!isOutOfBudget()) {
    if (NumInitialized < Attributes.size())
      initializeNewAttributes();
    if (Pending.empty())
      break;
    Stopwatch Timer(Figures.SolveSeconds);
    while (!Pending.empty() && NumInitialized == Attributes.size() &&
           !isOutOfBudget())
      update(Pending.pop());
  }
  if (isOutOfBudget())
    giveUpUnsettled();
}

void Attributor::initializeNewAttributes() {
  Stopwatch Timer(Figures.SeedSeconds);
  size_t First = NumInitialized;
  while (NumInitialized < Attributes.size() && !isOutOfBudget()) {
    Running = Attributes[NumInitialized++];
    Running->initialize(*this);
  }
  Running = nullptr;

  auto New = ArrayRef(Attributes).drop_front(First);
  for (AbstractAttribute *AA : New)
    rankInputsFirst(*AA);
  for (AbstractAttribute *AA : New)
    enqueue(*AA);
}

/// Numbers in postorder what \p Root reaches and has no rank yet.
void Attributor::rankInputsFirst(AbstractAttribute &Root) {
  if (std::exchange(Root.Ranked, true))
    return;
  SmallVector<std::pair<AbstractAttribute *, Dependency *>> Stack;
  Stack.emplace_back(&Root, Root.Inputs);
  while (!Stack.empty()) {
    auto &[AA, Next] = Stack.back();
    if (!Next) {
      AA->Rank = NumRanked++;
      Stack.pop_back();
      continue;
    }
    AbstractAttribute *Input = std::exchange(Next, Next->NextOfReader)->Input;
    if (!std::exchange(Input->Ranked, true))
      Stack.emplace_back(Input, Input->Inputs);
  }
}

void Attributor::update(AbstractAttribute &AA) {
  AA.Queued = false;
  ChangedScratch.clear();
  for (Dependency *Edge = std::exchange(AA.UnseenInputs, nullptr); Edge;
       Edge = Edge->NextUnseen) {
    Edge->Unseen = false;
    ChangedScratch.push_back(Edge);
  }
  Work += ChangedScratch.size();
  ++Figures.Updates;
  Figures.MostUpdatesOfOne =
      std::max<uint64_t>(Figures.MostUpdatesOfOne, ++AA.Updates);

  Running = &AA;
  Change Outcome = AA.update(*this, ChangedScratch);
  Running = nullptr;

  // The update may have made new queries.
  enqueue(AA);
  if (Outcome == Change::No)
    return;
  for (Dependency *Edge = AA.Readers; Edge; Edge = Edge->NextOfInput) {
    markUnseen(*Edge);
    enqueue(*Edge->Reader);
  }
}

void Attributor::giveUpUnsettled() {
  Figures.OutOfBudget = true;
  std::vector<AbstractAttribute *> Unsettled;
  while (NumInitialized < Attributes.size())
    Unsettled.push_back(Attributes[NumInitialized++]);
  while (!Pending.empty())
    Unsettled.push_back(&Pending.pop());

  while (!Unsettled.empty()) {
    AbstractAttribute &AA = *Unsettled.back();
    Unsettled.pop_back();
    if (std::exchange(AA.GaveUp, true))
      continue;
    AA.giveUp(*this);
    for (Dependency *Edge = AA.Readers; Edge; Edge = Edge->NextOfInput)
      Unsettled.push_back(Edge->Reader);
  }
}

void Attributor::manifest(RewritePlan &Plan) const {
  assert(NumInitialized == Attributes.size() && Pending.empty() &&
         "only solved states may be manifested");
  for (const AbstractAttribute *AA : Attributes)
    AA->manifest(*this, Plan);
}

void Attributor::addTo(Convergence &Total) const {
  ++Total.SolverRuns;
  Total.Attributes += Attributes.size();
  Total.Updates += Figures.Updates;
  Total.MostUpdatesOfOne =
      std::max(Total.MostUpdatesOfOne, Figures.MostUpdatesOfOne);
  Total.OutOfBudget |= Figures.OutOfBudget;
  Total.SeedSeconds += Figures.SeedSeconds;
  Total.SolveSeconds += Figures.SolveSeconds;
}

} // namespace attune
