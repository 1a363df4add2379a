// Checks Offsets and Overlap against sets that list their members.

#include "address-space/infer/Offsets.h"

#include "gtest/gtest.h"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

using namespace attune;

namespace {

using Members = std::set<int64_t>;

/// A set, and those of its members that are at most `Listed` from zero.
struct Sample {
  Offsets Set;
  Members Model;
  std::string Name;
};

} // namespace

constexpr int64_t Listed = 160;
/// Sums of listed members give every sum up to here, as the strides are small.
constexpr int64_t Compared = 40;

static bool contains(const Offsets &Set, int64_t Offset) {
  return Set.within(Offset, Offset).has_value();
}

static Members membersOf(const std::optional<Offsets> &Set) {
  Members Found;
  for (int64_t Offset = -Compared; Set && Offset <= Compared; ++Offset)
    if (contains(*Set, Offset))
      Found.insert(Offset);
  return Found;
}

static Members between(const Members &All, int64_t First, int64_t Last) {
  if (First > Last)
    return {};
  return {All.lower_bound(First), All.upper_bound(Last)};
}

static Members compared(const Members &All) {
  return between(All, -Compared, Compared);
}

static Sample sample(int64_t Start, int64_t Stride, int64_t Low, int64_t High) {
  Members Model;
  for (int64_t Offset = -Listed; Offset <= Listed; ++Offset)
    if (int64_t Step = Offset - Start;
        Step % Stride == 0 && Low <= Step && Step <= High)
      Model.insert(Offset);
  return {Offsets::multiplesOf(Stride, Low, High) + Offsets::exactly(Start),
          Model, testing::PrintToString(std::tuple(Start, Stride, Low, High))};
}

static std::vector<Sample> samples() {
  constexpr int64_t Far = Offsets::Far;
  std::vector<Sample> All;
  for (int64_t Start : {-8, -3, 0, 4, 16})
    for (int64_t Stride : {1, 4, 8, 12})
      for (auto [Low, High] : {std::pair<int64_t, int64_t>{0, 0},
                               {-13, 17},
                               {0, Far},
                               {-Far, 5},
                               {-Far, Far}})
        All.push_back(sample(Start, Stride, Low, High));
  return All;
}

TEST(Offsets, HasExactlyItsMembers) {
  for (const Sample &S : samples()) {
    SCOPED_TRACE(S.Name);
    EXPECT_EQ(membersOf(S.Set), compared(S.Model));
    EXPECT_EQ(S.Set.isExact(), S.Model.size() == 1);
    for (int64_t Unit : {2, 4, 8})
      EXPECT_EQ(S.Set.areMultiplesOf(Unit),
                std::ranges::all_of(
                    S.Model, [&](int64_t Each) { return Each % Unit == 0; }));
  }
}

// Paths are interned by value, so a second spelling would be a second field.
TEST(Offsets, EqualSetsHaveOneSpelling) {
  std::vector<Sample> All = samples();
  for (const Sample &Left : All) {
    for (const Sample &Right : All) {
      ASSERT_EQ(Left.Set == Right.Set, Left.Model == Right.Model)
          << Left.Name << Right.Name;
      ASSERT_EQ(-Left.Set + Offsets(), -Left.Set) << Left.Name;
    }
  }
}

TEST(Offsets, NegationAndClippingAreExact) {
  for (const Sample &S : samples()) {
    SCOPED_TRACE(S.Name);
    Members Negated;
    for (int64_t Offset : S.Model)
      Negated.insert(-Offset);
    EXPECT_EQ(membersOf(-S.Set), compared(Negated));

    for (int64_t First = -20; First <= 20; First += 3)
      for (int64_t Last = First - 1; Last <= First + 20; Last += 3) {
        std::optional<Offsets> Clipped = S.Set.within(First, Last);
        Members Expected = between(S.Model, First, Last);
        ASSERT_EQ(Clipped.has_value(), !Expected.empty());
        ASSERT_EQ(membersOf(Clipped), Expected);
      }
  }
}

TEST(Offsets, SumHoldsEverySumAndShiftIsExact) {
  std::vector<Sample> All = samples();
  for (const Sample &Left : All) {
    for (const Sample &Right : All) {
      Members Sums;
      for (int64_t Sum = -Compared; Sum <= Compared; ++Sum)
        if (std::ranges::any_of(Left.Model, [&](int64_t Each) {
              return Right.Model.contains(Sum - Each);
            }))
          Sums.insert(Sum);
      Members Found = membersOf(Left.Set + Right.Set);
      ASSERT_TRUE(std::ranges::includes(Found, Sums))
          << Left.Name << Right.Name;
      ASSERT_TRUE(!Right.Set.isExact() || Found == Sums)
          << Left.Name << Right.Name;
    }
  }
}

TEST(Offsets, RepetitionHoldsZeroAndIsClosedUnderAddition) {
  for (const Sample &S : samples()) {
    for (bool MayWrap : {false, true}) {
      SCOPED_TRACE(S.Name);
      Offsets Repeated = S.Set.repeated(MayWrap);
      ASSERT_TRUE(contains(Repeated, 0));
      for (int64_t Sum : membersOf(Repeated))
        for (int64_t Next : S.Model)
          ASSERT_TRUE(contains(Repeated, Sum + Next)) << Sum << "+" << Next;
    }
  }
}

TEST(Offsets, RepetitionKeepsOnlyLowBitsIfItMayWrap) {
  EXPECT_EQ(Offsets::exactly(24).repeated(false), Offsets::multiplesOf(24, 0));
  EXPECT_EQ(Offsets::exactly(24).repeated(true), Offsets::multiplesOf(8));
}

TEST(Offsets, WideningGivesOneOfFewSupersets) {
  for (const Sample &S : samples()) {
    SCOPED_TRACE(S.Name);
    Offsets Wide = S.Set.widened();
    EXPECT_TRUE(std::ranges::includes(membersOf(Wide), compared(S.Model)));
    EXPECT_EQ(Wide + Offsets::exactly(8), Wide);
    EXPECT_EQ(Wide.areMultiplesOf(8), S.Set.areMultiplesOf(8));
  }
}

TEST(Offsets, FarOffsetsAreNotLost) {
  Offsets Out = Offsets::exactly(Offsets::Far - 8);
  EXPECT_TRUE(contains(Out + Out + Out - Out - Out - Out, 0));
  constexpr int64_t Huge = 1LL << 40;
  EXPECT_TRUE(contains(Offsets::exactly(Huge + 4) - Offsets::exactly(Huge), 4));
}

TEST(Overlap, SortsSlotsIntoInsideAndTorn) {
  for (const Sample &S : samples()) {
    for (int64_t Width : {4, 8}) {
      for (int64_t Size : {0, 1, 4, 7, 8, 9, 16, 20, 32}) {
        SCOPED_TRACE(S.Name + testing::PrintToString(std::pair(Width, Size)));
        Members Inside;
        bool Torn = false;
        for (int64_t Slot : S.Model) {
          int64_t Shared =
              std::min(Slot + Width, Size) - std::max<int64_t>(Slot, 0);
          if (Shared == Width)
            Inside.insert(Slot);
          Torn |= Shared > 0 && Shared < Width;
        }
        Overlap Found(S.Set, Width, Size);
        ASSERT_EQ(membersOf(Found.Inside), Inside);
        ASSERT_EQ(Found.Torn, Torn);
      }
    }
  }
}

TEST(Overlap, UnboundedSizeCoversEveryLaterSlot) {
  constexpr uint64_t Huge = 1ULL << 62;
  Overlap Aligned(Offsets::multiplesOf(8), 8, Huge);
  EXPECT_EQ(Aligned.Inside, Offsets::multiplesOf(8, 0));
  EXPECT_FALSE(Aligned.Torn);
  EXPECT_TRUE(Overlap(Offsets::multiplesOf(8), 8, Huge + 1).Torn);
  EXPECT_TRUE(Overlap(Offsets::exactly(-4), 8, Huge).Torn);

  Overlap Before(Offsets::exactly(-8), 8, Huge + 1);
  EXPECT_FALSE(Before.Inside);
  EXPECT_FALSE(Before.Torn);
}
