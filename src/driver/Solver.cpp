#include "driver/Solver.h"

#include "driver/Stopwatch.h"

using namespace llvm;

namespace attune {

Solver::Solver(Attributor &Owner, const SolverLimits &Limits)
    : Owner(Owner), Pending(Limits.ShuffleSeed), Allowance(Limits.WorkBudget),
      Budget(Allowance) {}

Solver::~Solver() {
  for (AbstractAttribute *AA : Attributes)
    AA->~AbstractAttribute();
}

auto Solver::matcherFor(const void *ID, const Position &At) const {
  return [this, ID, &At](uint32_t Number) {
    const AbstractAttribute &AA = *Attributes[Number - 1];
    return AA.Kind->ID == ID && AA.At == At;
  };
}

const AbstractAttribute *Solver::lookup(const void *ID,
                                        const Position &At) const {
  uint32_t Number = Table.find(ID, At, matcherFor(ID, At));
  return Number == AttributeTable::None ? nullptr : Attributes[Number - 1];
}

AbstractAttribute &Solver::getOrCreate(const Attributor::Kind &Of,
                                       const Position &At) {
  uint32_t Number =
      Table.findOrAdd(Of.ID, At, matcherFor(Of.ID, At), Attributes.size() + 1);
  if (Number > Attributes.size()) {
    Attributes.push_back(
        Of.Construct(Arena.Allocate(Of.Size, Of.Alignment), At));
    Attributes.back()->Kind = &Of;
    ++Work;
  }
  return *Attributes[Number - 1];
}

void Solver::addDependency(AbstractAttribute &Reader, AbstractAttribute &Input,
                           uint32_t Label) {
  bool IsUpdate = Running->Ranked;
  if (IsUpdate && !QueriesOfUpdates.insert({&Reader, &Input, Label}).second)
    return;
  auto *Edge = new (Arena.Allocate<Dependency>()) Dependency;
  Edge->Reader = &Reader;
  Edge->Input = &Input;
  Edge->Label = Label;
  Edge->NextOfReader = std::exchange(Reader.Inputs, Edge);
  Edge->NextOfInput = std::exchange(Input.Readers, Edge);
  markUnseen(*Edge);
  // An attribute without a rank is enqueued when it gets one.
  if (&Reader != Running && Reader.Ranked)
    enqueue(Reader);
  ++Work;
}

void Solver::markUnseen(Dependency &Edge) {
  if (!std::exchange(Edge.Unseen, true))
    Edge.NextUnseen = std::exchange(Edge.Reader->UnseenInputs, &Edge);
}

void Solver::enqueue(AbstractAttribute &AA) {
  if (AA.UnseenInputs && !std::exchange(AA.Queued, true))
    Pending.push(AA);
}

void Solver::postpone() {
  assert(Running && "only an attribute may postpone its work");
  if (!std::exchange(Running->Postponed, true))
    Postponed.push_back(Running);
}

void Solver::runWithinBudget() {
  while (!isOutOfBudget()) {
    if (NumInitialized < Attributes.size())
      initializeNewAttributes();
    if (Pending.empty() && Postponed.empty())
      break;
    Stopwatch Timer(Figures.SolveSeconds);
    while (NumInitialized == Attributes.size() && !isOutOfBudget()) {
      if (!Pending.empty()) {
        update(Pending.pop());
      } else if (!Postponed.empty()) {
        AbstractAttribute &Next = *Postponed.front();
        Postponed.pop_front();
        Next.Postponed = false;
        update(Next);
      } else {
        break;
      }
    }
  }
}

/// Attributes are all initialized before any is updated, so when the budget
/// ends, even the cheapest may not have settled. They get a second allowance.
void Solver::solve() {
  for (bool IsLastChance : {false, true}) {
    runWithinBudget();
    if (!isOutOfBudget())
      return;
    Figures.OutOfBudget = true;
    std::vector<AbstractAttribute *> Lost(Attributes.begin() + NumInitialized,
                                          Attributes.end());
    NumInitialized = Attributes.size();
    if (IsLastChance) {
      append_range(Lost, std::exchange(Postponed, {}));
      while (!Pending.empty())
        Lost.push_back(&Pending.pop());
    }
    giveUpWithReaders(std::move(Lost));
    Budget = SaturatingAdd(Work, Allowance);
  }
}

void Solver::initializeNewAttributes() {
  Stopwatch Timer(Figures.SeedSeconds);
  size_t First = NumInitialized;
  while (NumInitialized < Attributes.size() && !isOutOfBudget()) {
    Running = Attributes[NumInitialized++];
    Running->initialize(Owner);
    if (Log)
      Log->noteStart(*Running);
  }
  Running = nullptr;

  for (AbstractAttribute *AA : drop_begin(Attributes, First))
    enqueueInputsFirst(*AA);
}

/// Ranks and enqueues \p Root and its unranked transitive inputs, in postorder.
void Solver::enqueueInputsFirst(AbstractAttribute &Root) {
  if (std::exchange(Root.Ranked, true))
    return;
  SmallVector<std::pair<AbstractAttribute *, Dependency *>> Stack;
  Stack.emplace_back(&Root, Root.Inputs);
  while (!Stack.empty()) {
    auto &[AA, Next] = Stack.back();
    if (!Next) {
      AA->Rank = NumRanked++;
      enqueue(*AA);
      Stack.pop_back();
      continue;
    }
    AbstractAttribute *Input = std::exchange(Next, Next->NextOfReader)->Input;
    if (!std::exchange(Input->Ranked, true))
      Stack.emplace_back(Input, Input->Inputs);
  }
}

void Solver::update(AbstractAttribute &AA) {
  if (AA.GaveUp)
    return;
  Curve.record({Figures.Updates, Pending.size() + Postponed.size() + 1});
  AA.Queued = false;
  ChangedScratch.clear();
  for (Dependency *Edge = std::exchange(AA.UnseenInputs, nullptr); Edge;
       Edge = Edge->NextUnseen) {
    Edge->Unseen = false;
    ChangedScratch.push_back(Edge);
  }
  // It has asked for a state since that was lost.
  if (Figures.OutOfBudget && !isLifted() &&
      any_of(ChangedScratch,
             [](const Dependency *Edge) { return Edge->Input->GaveUp; }))
    return giveUpWithReaders({&AA});
  Work += ChangedScratch.size();
  ++Figures.Updates;
  Figures.MostUpdatesOfOne =
      std::max<uint64_t>(Figures.MostUpdatesOfOne, ++AA.Updates);

  Running = &AA;
  Change Outcome = AA.update(Owner, ChangedScratch);
  Running = nullptr;

  // The update may have made new queries.
  enqueue(AA);
  if (Outcome == Change::No)
    return;
  if (Log)
    Log->noteUpdate(AA, ChangedScratch);
  for (Dependency *Edge = AA.Readers; Edge; Edge = Edge->NextOfInput) {
    markUnseen(*Edge);
    enqueue(*Edge->Reader);
  }
}

void Solver::giveUpWithReaders(std::vector<AbstractAttribute *> Unsettled) {
  while (!Unsettled.empty()) {
    AbstractAttribute &AA = *Unsettled.back();
    Unsettled.pop_back();
    if (std::exchange(AA.GaveUp, true))
      continue;
    AA.giveUp(Owner);
    if (Log)
      Log->noteGivingUp(AA);
    for (Dependency *Edge = AA.Readers; Edge; Edge = Edge->NextOfInput)
      Unsettled.push_back(Edge->Reader);
  }
}

Attributor::Attributor(const SolverLimits &Limits)
    : Impl(std::make_unique<Solver>(*this, Limits)) {}

Attributor::~Attributor() = default;

const AbstractAttribute &Attributor::seed(const Kind &Of, const Position &At) {
  return Impl->getOrCreate(Of, At);
}

const AbstractAttribute &Attributor::query(const Kind &Of, const Position &At,
                                           uint32_t Label) {
  assert(Impl->Running && "only an attribute may query; others seed");
  AbstractAttribute &Input = Impl->getOrCreate(Of, At);
  Impl->addDependency(*Impl->Running, Input, Label);
  return Input;
}

void Attributor::inform(const Kind &Of, const Position &At, uint32_t Label) {
  assert(Impl->Running && "only an attribute may inform another");
  Impl->addDependency(Impl->getOrCreate(Of, At), *Impl->Running, Label);
}

const AbstractAttribute *Attributor::lookup(const void *ID,
                                            const Position &At) const {
  return Impl->lookup(ID, At);
}

void Attributor::provide(const void *ID, void *Shared) {
  Impl->Contexts.emplace_back(ID, Shared);
}

void *Attributor::context(const void *ID) const {
  const auto *Found = find_if(
      Impl->Contexts, [&](const auto &Entry) { return Entry.first == ID; });
  return Found == Impl->Contexts.end() ? nullptr : Found->second;
}

void Attributor::postpone() { Impl->postpone(); }

void Attributor::solve() { Impl->solve(); }

void Attributor::manifest() const {
  assert(Impl->NumInitialized == Impl->Attributes.size() &&
         Impl->Pending.empty() && "only solved states may be manifested");
  for (const AbstractAttribute *AA : Impl->Attributes)
    AA->manifest(*this);
}

ArrayRef<const AbstractAttribute *> Attributor::attributes() const {
  return Impl->Attributes;
}

bool Attributor::afford(uint64_t Steps) {
  if (Impl->isOutOfBudget() || Steps > Impl->Budget - Impl->Work)
    return false;
  Impl->Work += Steps;
  return true;
}

void Attributor::trace(raw_ostream &OS, StringRef Function) {
  Impl->Log = std::make_unique<Trace>(OS, Function);
}

bool Attributor::ranOutOfBudget() const { return Impl->Figures.OutOfBudget; }

void Attributor::liftBudget() { Impl->Budget = Solver::Unlimited; }

void Attributor::addTo(Convergence &Total) const {
  const Convergence &Figures = Impl->Figures;
  for (const Progress &Point : Impl->Curve.points())
    Total.Curve.push_back({Total.Updates + Point.Updates, Point.Pending});
  ++Total.SolverRuns;
  Total.Attributes += Impl->Attributes.size();
  Total.Updates += Figures.Updates;
  Total.Curve.push_back({Total.Updates, 0});
  Total.MostUpdatesOfOne =
      std::max(Total.MostUpdatesOfOne, Figures.MostUpdatesOfOne);
  Total.OutOfBudget |= Figures.OutOfBudget;
  Total.SeedSeconds += Figures.SeedSeconds;
  Total.SolveSeconds += Figures.SolveSeconds;
}

} // namespace attune
