// The solver's services beyond `query`: postponed work, its cost, and `inform`.

#include "attune/Attributor.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/LLVMContext.h"

#include "gmock/gmock.h"
#include "gtest/gtest.h"

#include <functional>

using namespace attune;
using namespace llvm;
using testing::ElementsAre;

namespace {

/// What each test has its attributes do. They stand on numbers.
struct Script {
  static constexpr char ID = 0;

  Position at(unsigned Number) {
    return Position::value(
        *ConstantInt::get(Type::getInt32Ty(Constants), Number));
  }

  std::function<void(unsigned)> Initialize = [](unsigned) {};
  std::function<bool(unsigned, ChangedInputs)> Update;
  std::vector<unsigned> GaveUp;
  LLVMContext Constants;
};

struct AAScripted final : AbstractAttribute {
  static constexpr char ID = 0;
  using AbstractAttribute::AbstractAttribute;

  unsigned number() const {
    return cast<ConstantInt>(position().value()).getZExtValue();
  }
  void initialize(Attributor &A) override {
    A.context<Script>().Initialize(number());
  }
  Change update(Attributor &A, ChangedInputs Inputs) override {
    return changedIf(A.context<Script>().Update(number(), Inputs));
  }
  void giveUp(Attributor &A) override {
    A.context<Script>().GaveUp.push_back(number());
  }
};

struct Scheduling : testing::Test {
  void start(uint64_t Budget = 1000) {
    A.emplace(SolverLimits{Budget, std::nullopt});
    A->provide(Does);
    A->seed<AAScripted>(Does.at(0));
  }

  Script Does;
  std::optional<Attributor> A;
  std::vector<std::string> Events;
};

} // namespace

TEST_F(Scheduling, PostponedWorkRunsOnceAndAfterAllOtherUpdates) {
  // 0 postpones twice. 1 reads 2, which reads 3.
  Does.Initialize = [&](unsigned Self) {
    if (Self == 0) {
      A->postpone();
      A->postpone();
    } else if (Self < 3) {
      A->query<AAScripted>(Does.at(Self + 1));
    }
  };
  Does.Update = [&](unsigned Self, ChangedInputs Inputs) {
    Events.push_back(std::to_string(Self) +
                     (Inputs.empty() ? " postponed" : ""));
    return true;
  };
  start();
  A->seed<AAScripted>(Does.at(1));
  A->solve();
  EXPECT_THAT(Events, ElementsAre("2", "1", "0 postponed"));
}

TEST_F(Scheduling, PostponedWorkSettlesWhenOtherWorkUsesUpTheBudget) {
  bool HasRun = false;
  Does.Initialize = [&](unsigned Self) {
    if (Self == 0)
      A->postpone();
    else
      A->query<AAScripted>(Does.at(Self + 1));
  };
  Does.Update = [&](unsigned Self, ChangedInputs) {
    HasRun |= Self == 0;
    return false;
  };
  start(/*Budget=*/10);
  A->seed<AAScripted>(Does.at(1));
  A->solve();
  EXPECT_TRUE(HasRun);
  EXPECT_THAT(Does.GaveUp, testing::Contains(1));
  EXPECT_THAT(Does.GaveUp, testing::Not(testing::Contains(0)));
}

TEST_F(Scheduling, PostponedWorkGivesUpWhenTheSecondBudgetEnds) {
  unsigned Asked = 0;
  Does.Initialize = [&](unsigned Self) {
    if (Self == 0)
      A->postpone();
  };
  Does.Update = [&](unsigned, ChangedInputs) {
    A->query<AAScripted>(Does.at(0), ++Asked);
    A->postpone();
    return false;
  };
  start(/*Budget=*/10);
  A->solve();
  EXPECT_THAT(Does.GaveUp, ElementsAre(0));
}

TEST_F(Scheduling, WorkThatTheBudgetCannotAffordCostsNothing) {
  std::vector<bool> Answers;
  Does.Initialize = [&](unsigned) {
    for (uint64_t Steps : {100, 60, 60, 39, 1})
      Answers.push_back(A->afford(Steps));
  };
  // Creating the attribute took one step.
  start(/*Budget=*/100);
  A->solve();
  EXPECT_THAT(Answers, ElementsAre(false, true, false, true, false));
  EXPECT_FALSE(A->ranOutOfBudget());
}

TEST_F(Scheduling, InformReachesNewAndSettledAttributes) {
  // 0 informs 1, which informs 2, which informs 0 again.
  Does.Initialize = [&](unsigned Self) {
    if (Self == 0)
      A->inform<AAScripted>(Does.at(1), /*Label=*/7);
  };
  Does.Update = [&](unsigned Self, ChangedInputs Inputs) {
    Events.push_back(
        std::to_string(Inputs.front()->input<AAScripted>().number()) + " to " +
        std::to_string(Self) + " as " +
        std::to_string(Inputs.front()->label()));
    if (Self != 0)
      A->inform<AAScripted>(Does.at((Self + 1) % 3));
    return false;
  };
  start();
  A->solve();
  EXPECT_THAT(Events, ElementsAre("0 to 1 as 7", "1 to 2 as 0", "2 to 0 as 0"));
}

TEST_F(Scheduling, ReadingAnInputAsAnotherClassAsserts) {
  struct AAOther : AbstractAttribute {};
  Does.Initialize = [&](unsigned) { A->query<AAScripted>(Does.at(0)); };
  Does.Update = [](unsigned, ChangedInputs Inputs) {
    return Inputs.front()->input<AAOther>().rank() != 0;
  };
  start();
  EXPECT_DEBUG_DEATH(A->solve(), "another class");
}
