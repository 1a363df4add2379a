// The versions of functions, their editor, and what crosses a call.

#include "attune/CallGraph.h"
#include "Parsed.h"

#include "llvm/IR/InstrTypes.h"

#include "gmock/gmock.h"
#include "gtest/gtest.h"

using namespace attune;
using namespace llvm;
using testing::ElementsAre;
using testing::IsEmpty;

namespace {

struct Program : Parsed {
  explicit Program(StringRef Text)
      : Parsed(Text), Graph(*M), Unsplittable(Graph.numFunctions()) {}

  const Version &original(StringRef Name) const {
    return *Graph.versionsOf(*M->getFunction(Name)).front();
  }
  VersionEditor editor(uint64_t Budget = 100) {
    return {Graph, Budget, Unsplittable};
  }
  Position parameterOf(StringRef Name) const {
    const Version &V = original(Name);
    return Position::value(&V, *V.function().getArg(0));
  }
  /// The first instruction of \p Name, or its first operand.
  Position firstIn(StringRef Name) const {
    const Version &V = original(Name);
    return Position::value(&V, V.function().front().front());
  }
  Position firstOperandIn(StringRef Name, unsigned Number = 0) const {
    const Version &V = original(Name);
    return Position::operand(
        V, V.function().front().front().getOperandUse(Number));
  }

  /// The names at the other ends, and then that of the objection.
  std::vector<std::string> across(const Position &At, bool Forward) const {
    std::vector<std::string> Names;
    auto Add = [&](const Crossing &End) {
      const Position &P = End.At;
      if (P.kind() == Position::Kind::Result)
        Names.push_back("result of " + P.version()->function().getName().str());
      else
        Names.emplace_back((P.isValue() ? P.value() : *P.operand()).getName());
    };
    if (Objection Why = Forward ? Graph.forEachReceiver(At, Add)
                                : Graph.forEachSource(At, Add))
      Names.emplace_back(Why->Name);
    return Names;
  }
  auto sourcesOf(const Position &At) const { return across(At, false); }
  auto receiversOf(const Position &At) const { return across(At, true); }

  CallGraph Graph;
  BitVector Unsplittable;
};

} // namespace

constexpr StringLiteral TwoCalls = R"(
  define internal void @leaf() {
    ret void
  }
  define internal void @middle() {
    call void @leaf()
    ret void
  }
  define internal void @unused() {
    ret void
  }
  define void @top() {
    call void @middle()
    call void @middle()
    ret void
  })";

TEST(CallGraph, AFunctionThatIsDeadInTheInputStaysLive) {
  Program P(TwoCalls);
  EXPECT_TRUE(P.original("unused").isLive());
  EXPECT_EQ(P.Graph.outputSize(), P.Graph.inputSize());
}

TEST(CallGraph, ACloneLivesByItsCallsAndCallsWhatItsModelDoes) {
  Program P(TwoCalls);
  VersionEditor Editor = P.editor();
  const Version &Clone = *Editor.clone(P.original("middle"));
  Editor.retarget({&P.original("top"), 1}, Clone);
  EXPECT_FALSE(Clone.isLive());
  ASSERT_TRUE(Editor.commit());
  EXPECT_TRUE(Clone.isLive());
  EXPECT_THAT(Clone.callers(), ElementsAre(CallSite(&P.original("top"), 1)));
  EXPECT_EQ(P.original("leaf").callers().size(), 2U);
  EXPECT_EQ(P.Graph.outputSize(), P.Graph.inputSize() + 2);
}

TEST(CallGraph, MergingRevivesADeadOriginal) {
  Program P(TwoCalls);
  const Version &Middle = P.original("middle");
  VersionEditor First = P.editor();
  const Version &Clone = *First.clone(Middle);
  for (const CallSite &Site : Middle.callers())
    First.retarget(Site, Clone);
  First.commit();
  ASSERT_FALSE(Middle.isLive());

  VersionEditor Second = P.editor();
  Second.merge(Clone, Middle);
  ASSERT_TRUE(Second.commit());
  EXPECT_FALSE(Clone.isLive());
  EXPECT_EQ(Middle.callers().size(), 2U);
}

TEST(VersionEditor, TheBudgetRefusesACloneAndRefundsADeadVersion) {
  Program P(TwoCalls);
  const Version &Middle = P.original("middle");
  VersionEditor Editor = P.editor(/*Budget=*/2);
  const Version &Clone = *Editor.clone(Middle);
  EXPECT_EQ(Editor.clone(Middle), nullptr);
  EXPECT_THAT(Editor.overBudget(), ElementsAre(&Middle.function()));
  for (const CallSite &Site : Middle.callers())
    Editor.retarget(Site, Clone);
  EXPECT_EQ(Editor.numCalls(Middle), 0U);
  EXPECT_NE(Editor.clone(Clone), nullptr);
}

TEST(VersionEditor, CallersThatMustStayTogetherGetNoClone) {
  Program P(TwoCalls);
  P.Unsplittable.set(P.original("middle").functionNumber());
  VersionEditor Editor = P.editor();
  EXPECT_EQ(Editor.clone(P.original("middle")), nullptr);
  EXPECT_THAT(Editor.overBudget(), IsEmpty());
  EXPECT_FALSE(Editor.commit());
}

constexpr StringLiteral Crossings = R"(
  declare ptr @declared(ptr)
  declare ptr @identity(ptr returned)
  declare !callback !0 void @broker(ptr, ptr)
  define internal ptr @internal(ptr %own) {
    ret ptr %own
  }
  define weak ptr @weak(ptr %any) {
    ret ptr %any
  }
  define internal void @copies(ptr byval(i32) %copy) {
    ret void
  }
  define internal void @called_back(ptr %passed_on) {
    ret void
  }
  define ptx_kernel void @kernel(ptr %from_host) {
    ret void
  }
  define void @direct(ptr %a) {
    %got = call ptr @internal(ptr %a)
    ret void
  }
  define void @replaceable(ptr %b) {
    %got = call ptr @weak(ptr %b)
    ret void
  }
  define void @unknown(ptr %c) {
    %got = call ptr @declared(ptr %c)
    ret void
  }
  define void @returning(ptr %d) {
    %same = call ptr @identity(ptr %d)
    ret void
  }
  define void @by_value(ptr %e) {
    call void @copies(ptr byval(i32) %e)
    ret void
  }
  define void @brokered(ptr %f) {
    call void @broker(ptr @called_back, ptr %f)
    ret void
  }
  !0 = !{!1}
  !1 = !{i64 0, i64 1, i1 false})";

TEST(Crossings, AParameterComesFromItsCallsAndCallbacks) {
  Program P(Crossings);
  EXPECT_THAT(P.sourcesOf(P.parameterOf("internal")), ElementsAre("a"));
  EXPECT_THAT(P.sourcesOf(P.parameterOf("called_back")), ElementsAre("f"));
  EXPECT_THAT(P.sourcesOf(P.parameterOf("weak")),
              ElementsAre("b", "UnknownCaller"));
  EXPECT_THAT(P.sourcesOf(P.parameterOf("kernel")),
              ElementsAre("KernelParameter"));
  EXPECT_THAT(P.sourcesOf(P.parameterOf("copies")),
              ElementsAre("PassedInMemory"));
}

TEST(Crossings, ACallComesFromAnExactBodyOrItsReturnedOperand) {
  Program P(Crossings);
  EXPECT_THAT(P.sourcesOf(P.firstIn("direct")),
              ElementsAre("result of internal"));
  EXPECT_THAT(P.sourcesOf(Position::result(P.original("internal"))),
              ElementsAre("own"));
  EXPECT_THAT(P.sourcesOf(P.firstIn("returning")), ElementsAre("d"));
  EXPECT_THAT(P.sourcesOf(P.firstIn("replaceable")),
              ElementsAre("ReplaceableCallee"));
  EXPECT_THAT(P.sourcesOf(P.firstIn("unknown")), ElementsAre("UnknownCallee"));
}

TEST(Crossings, AnOperandOrResultGoesOnlyWhereWeCanSee) {
  Program P(Crossings);
  EXPECT_THAT(P.receiversOf(P.firstOperandIn("direct")), ElementsAre("own"));
  EXPECT_THAT(P.receiversOf(P.firstOperandIn("brokered", 1)),
              ElementsAre("passed_on"));
  EXPECT_THAT(P.receiversOf(P.firstOperandIn("returning")),
              ElementsAre("same", "UnknownCallee"));
  EXPECT_THAT(P.receiversOf(P.firstOperandIn("replaceable")),
              ElementsAre("ReplaceableCallee"));
  EXPECT_THAT(P.receiversOf(P.firstOperandIn("by_value")),
              ElementsAre("PassedInMemory"));
  EXPECT_THAT(P.receiversOf(Position::result(P.original("internal"))),
              ElementsAre("got"));
  EXPECT_THAT(P.receiversOf(Position::result(P.original("weak"))),
              ElementsAre("got", "UnknownCaller"));
}
