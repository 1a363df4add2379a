// Drives the Attributor with a toy attribute over a graph that each test makes.

#include "attune/Attributor.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/LLVMContext.h"

#include "gmock/gmock.h"
#include "gtest/gtest.h"

#include <random>

using namespace attune;
using namespace llvm;
using testing::Each;
using testing::ElementsAre;
using testing::UnorderedElementsAre;

namespace {

using Bits = uint8_t;
constexpr Bits Pessimistic = 0xff;

/// A node has its own bits and those of its inputs.
struct Node {
  Bits Own = 0;
  std::vector<unsigned> Inputs = {};
  /// An input that counts only once the node has some bit, and that is thus
  /// found by an update.
  std::optional<unsigned> LateInput = {};
};

struct Graph {
  static constexpr char ID = 0;

  /// A node is at the constant that has its number.
  Position positionOf(unsigned Number) {
    return Position::value(
        nullptr, *ConstantInt::get(Type::getInt32Ty(Constants), Number));
  }
  static unsigned numberAt(const Position &At) {
    return cast<ConstantInt>(At.value()).getZExtValue();
  }

  std::vector<Node> Nodes;
  LLVMContext Constants = {};
};

struct AABits : AbstractAttribute {
  static constexpr char ID = 0;
  using AbstractAttribute::AbstractAttribute;

  const Node &node(const Attributor &A) const {
    return A.context<Graph>().Nodes[Graph::numberAt(position())];
  }
  static void ask(Attributor &A, unsigned Input) {
    A.query<AABits>(A.context<Graph>().positionOf(Input), /*Label=*/Input);
  }
  void askLate(Attributor &A) const {
    if (State && node(A).LateInput)
      ask(A, *node(A).LateInput);
  }

  void initialize(Attributor &A) override {
    State = node(A).Own;
    for (unsigned Input : node(A).Inputs)
      ask(A, Input);
    askLate(A);
  }

  Change update(Attributor &A, ChangedInputs Inputs) override {
    Bits Before = State;
    Deliveries.emplace_back();
    for (const Dependency *Input : Inputs) {
      State |= Input->input<AABits>().State;
      Deliveries.back().push_back(Input->label());
    }
    askLate(A);
    return changedIf(State != Before);
  }

  void giveUp(Attributor & /*A*/) override { State = Pessimistic; }

  Bits State = 0;
  /// The inputs that each update was told of.
  std::vector<std::vector<unsigned>> Deliveries;
};

struct AAOtherBits : AABits {
  static constexpr char ID = 0;
  using AABits::AABits;
};

class Driver {
public:
  explicit Driver(std::vector<Node> Nodes, const SolverLimits &Limits = {})
      : G{std::move(Nodes)}, A(Limits) {
    A.provide(G);
  }

  const AABits &solve(unsigned Number) {
    const auto &Root = A.seed<AABits>(G.positionOf(Number));
    A.solve();
    return Root;
  }

  std::vector<Bits> solveAll() {
    std::vector<const AABits *> All(G.Nodes.size());
    for (unsigned Number = 0; Number != All.size(); ++Number)
      All[Number] = &A.seed<AABits>(G.positionOf(Number));
    A.solve();
    std::vector<Bits> States(All.size());
    transform(All, States.begin(), [](const AABits *AA) { return AA->State; });
    return States;
  }

  Convergence figures() const {
    Convergence Figures;
    A.addTo(Figures);
    return Figures;
  }

  Graph G;
  Attributor A;
};

} // namespace

static std::vector<Node> randomGraph(unsigned Seed) {
  std::mt19937 Random(Seed);
  std::vector<Node> Nodes(2 + Random() % 30);
  for (Node &N : Nodes) {
    N.Own = Random() % 4 ? 0 : 1 << Random() % 7;
    for (unsigned Count = Random() % 3; Count; --Count)
      N.Inputs.push_back(Random() % Nodes.size());
    if (Random() % 4 == 0)
      N.LateInput = Random() % Nodes.size();
  }
  return Nodes;
}

/// The least fixpoint, by sweeping until nothing changes.
static std::vector<Bits> sweep(const std::vector<Node> &Nodes) {
  std::vector<Bits> States(Nodes.size());
  for (std::vector<Bits> Before; Before != States;) {
    Before = States;
    for (auto [N, State] : zip_equal(Nodes, States)) {
      State |= N.Own;
      for (unsigned Input : N.Inputs)
        State |= States[Input];
      if (State && N.LateInput)
        State |= States[*N.LateInput];
    }
  }
  return States;
}

TEST(Attributor, CycleKeepsTheOptimisticState) {
  EXPECT_THAT(Driver({{0, {1}}, {0, {0}}, {0, {2}}}).solveAll(), Each(0));
}

TEST(Attributor, CycleGetsAllThatEntersIt) {
  Driver S({{0, {1, 3}}, {0, {2}}, {0, {0, 4}}, {1}, {2}});
  EXPECT_THAT(S.solveAll(), ElementsAre(3, 3, 3, 1, 2));
}

TEST(Attributor, PessimismReachesReadersButNotInputs) {
  Driver S({{0, {1}}, {0, {0, 2}}, {Pessimistic, {3}}, {1}});
  EXPECT_THAT(S.solveAll(),
              ElementsAre(Pessimistic, Pessimistic, Pessimistic, 1));
}

TEST(Attributor, CreatesOnlyWhatIsAskedForAndOnlyOnce) {
  Driver S({{0, {1, 1}}, {1}, {2, {0}}});
  const AABits &Root = S.solve(0);
  EXPECT_EQ(&S.solve(0), &Root);
  EXPECT_EQ(S.A.attributes().size(), 2U);
  EXPECT_EQ(S.A.lookup<AABits>(S.G.positionOf(0)), &Root);
  EXPECT_EQ(S.A.lookup<AABits>(S.G.positionOf(2)), nullptr);
}

TEST(Attributor, KindAndDetailTellAttributesApart) {
  static constexpr char Field = 0;
  Driver S({Node{1}});
  const AABits &Whole = S.solve(0);
  EXPECT_NE(&S.A.seed<AABits>(S.G.positionOf(0).withDetail(&Field)), &Whole);
  EXPECT_NE(&S.A.seed<AAOtherBits>(S.G.positionOf(0)), &Whole);
  EXPECT_EQ(Whole.as<AABits>(), &Whole);
  EXPECT_EQ(Whole.as<AAOtherBits>(), nullptr);
}

TEST(Attributor, LaterSeedsReadSettledStatesWithoutUpdatingThem) {
  Driver S({{0, {1}}, {4}, {1, {0}}});
  const AABits &First = S.solve(0);
  EXPECT_EQ(S.solve(2).State, 5);
  EXPECT_EQ(First.Deliveries.size(), 1U);
}

TEST(Attributor, UpdateSeesOnlyChangedInputs) {
  // Node 1 is on a cycle with node 0, and so changes after its first update.
  Driver S({{0, {1, 2, 3}}, {0, {0}}, {1}, {2}});
  EXPECT_THAT(S.solve(0).Deliveries,
              ElementsAre(UnorderedElementsAre(1, 2, 3), ElementsAre(1)));
}

TEST(Attributor, QueryThatUpdatesRepeatIsRecordedOnce) {
  Driver S({{0, {1}, 2}, {1}, {2}});
  const AABits &Root = S.solve(0);
  EXPECT_EQ(Root.State, 3);
  EXPECT_THAT(Root.Deliveries, ElementsAre(ElementsAre(1), ElementsAre(2)));
}

TEST(Attributor, WithoutCyclesEachReaderIsUpdatedOnce) {
  // Each node reads the next two, and is seeded before them.
  constexpr unsigned Readers = 100'000;
  std::vector<Node> Nodes(Readers + 2);
  for (unsigned Number = 0; Number != Readers; ++Number)
    Nodes[Number].Inputs = {Number + 1, Number + 2};
  Nodes.back().Own = 1;

  Driver S(std::move(Nodes));
  EXPECT_EQ(S.solve(0).State, 1);
  Convergence Figures = S.figures();
  EXPECT_EQ(Figures.Attributes, Readers + 2);
  EXPECT_EQ(Figures.Updates, Readers);
  EXPECT_EQ(Figures.MostUpdatesOfOne, 1U);
  EXPECT_FALSE(Figures.OutOfBudget);
}

TEST(Attributor, FiguresAddUpOverRuns) {
  Driver Cycle({{0, {1, 2}}, {0, {0}}, {1}});
  Driver Chain({Node{0, {1}}, Node{1}});
  Cycle.solveAll();
  Chain.solveAll();

  Convergence Total;
  Cycle.A.addTo(Total);
  Chain.A.addTo(Total);
  EXPECT_EQ(Total.SolverRuns, 2U);
  EXPECT_EQ(Total.Attributes, 5U);
  EXPECT_EQ(Total.Updates, 5U);
  EXPECT_EQ(Total.MostUpdatesOfOne, 2U);
}

TEST(Attributor, FindsTheLeastFixpointInAnyOrder) {
  unsigned OtherOrders = 0;
  for (unsigned Seed = 0; Seed != 200; ++Seed) {
    SCOPED_TRACE(Seed);
    std::vector<Node> Nodes = randomGraph(Seed);
    std::vector<Bits> Least = sweep(Nodes);
    Driver Ranked(Nodes);
    ASSERT_EQ(Ranked.solveAll(), Least);
    for (uint64_t Shuffle = 0; Shuffle != 4; ++Shuffle) {
      Driver Shuffled(Nodes, {.ShuffleSeed = Shuffle});
      ASSERT_EQ(Shuffled.solveAll(), Least);
      OtherOrders += Shuffled.figures().Updates != Ranked.figures().Updates;
    }
  }
  EXPECT_GT(OtherOrders, 0U) << "the seed does not change the order";
}

TEST(Attributor, AnyBudgetLeavesEachStateSolvedOrPessimistic) {
  unsigned SolvedDespiteBudget = 0;
  for (unsigned Seed = 0; Seed != 20; ++Seed) {
    std::vector<Node> Nodes = randomGraph(Seed);
    std::vector<Bits> Least = sweep(Nodes);
    for (uint64_t Budget = 0;; ++Budget) {
      SCOPED_TRACE(testing::Message() << Seed << " with budget " << Budget);
      Driver S(Nodes, {.WorkBudget = Budget, .ShuffleSeed = {}});
      std::vector<Bits> States = S.solveAll();
      ASSERT_EQ(S.figures().OutOfBudget, S.A.ranOutOfBudget());
      if (!S.A.ranOutOfBudget()) {
        ASSERT_EQ(States, Least);
        break;
      }
      for (auto [State, Solved] : zip_equal(States, Least)) {
        ASSERT_THAT(State, testing::AnyOf(Solved, Pessimistic));
        SolvedDespiteBudget += State == Solved;
      }
    }
  }
  EXPECT_GT(SolvedDespiteBudget, 0U) << "settled states gave up too";
}

TEST(Attributor, BudgetStopsTheCreationOfAttributes) {
  std::vector<Node> Chain(1000);
  for (unsigned Number = 1; Number != Chain.size(); ++Number)
    Chain[Number - 1].Inputs = {Number};

  Driver S(std::move(Chain), {.WorkBudget = 50, .ShuffleSeed = {}});
  EXPECT_EQ(S.solve(0).State, Pessimistic);
  EXPECT_LE(S.A.attributes().size(), 50U);

  S.A.liftBudget();
  EXPECT_EQ(S.solve(500).State, 0);
  EXPECT_TRUE(S.A.ranOutOfBudget());
}
