#include "attune/Options.h"

#include "gmock/gmock.h"
#include "gtest/gtest.h"

using namespace attune;
using namespace llvm;
using testing::AllOf;
using testing::HasSubstr;

static Options parsed(StringRef Parameters) {
  Expected<Options> Opts = Options::parse(Parameters);
  if (Opts)
    return *Opts;
  ADD_FAILURE() << toString(Opts.takeError());
  return {};
}

static std::string errorFor(StringRef Parameters) {
  return toString(Options::parse(Parameters).takeError());
}

TEST(Options, EachSwitchTurnsOffItsMemberAlone) {
  std::pair<const char *, bool Options::*> Switches[] = {
      {"no-address-space", &Options::AddressSpace},
      {"no-out-args", &Options::OutArguments},
      {"no-uniform-grouping", &Options::UniformGrouping},
      {"no-inreg", &Options::InReg},
      {"no-clone", &Options::Clone},
      {"no-private", &Options::Private},
      {"no-host-pointers-global", &Options::HostPointersGlobal}};
  for (auto [Given, Named] : Switches) {
    Options Opts = parsed(Given);
    for (auto [Name, Member] : Switches)
      EXPECT_EQ(Opts.*Member, Member != Named) << Given << " sets " << Name;
    EXPECT_EQ(Opts.str(), Given);
  }
}

TEST(Options, EachTransformHasASwitch) {
  EXPECT_FALSE(parsed("no-alignment").isOn("alignment"));
  EXPECT_TRUE(parsed("no-alignment").isOn("uniform"));
  EXPECT_EQ(parsed("no-alignment;no-uniform;no-alignment;alignment").str(),
            "no-uniform");
}

TEST(Options, WatchesReadBack) {
  for (const char *Given : {"trace", "trace=f", "trace=f;graph=g"})
    EXPECT_EQ(parsed(Given).str(), Given);
}

TEST(Options, NumbersTakeTheirWholeRange) {
  Options Opts = parsed(
      "clone-budget=0;work-budget=18446744073709551615;shuffle-seed=010");
  EXPECT_EQ(Opts.CloneBudget, 0U);
  EXPECT_EQ(Opts.WorkBudget, UINT64_MAX);
  EXPECT_EQ(Opts.ShuffleSeed, 10U);
}

TEST(Options, BlanksAndEmptyParametersAreIgnored) {
  EXPECT_EQ(parsed("").str(), "");
  EXPECT_EQ(parsed("; no-clone ;;").str(), "no-clone");
}

TEST(Options, TheLastWordCounts) {
  EXPECT_EQ(parsed("no-clone;clone;work-budget=1;work-budget=2").str(),
            "work-budget=2");
}

TEST(Options, TextHasOneOrderAndReadsBack) {
  std::string Text = parsed("clone-budget=0;no-clone;no-address-space").str();
  EXPECT_EQ(Text, "no-address-space;no-clone;clone-budget=0");
  EXPECT_EQ(parsed(Text).str(), Text);
}

TEST(Options, UnknownParameterIsNamedBesideTheKnownOnes) {
  for (std::string Bad : {"no-clones", "no-", "No-Clone", "no-clone=1",
                          "no-clone-budget=1", "no-clone,no-inreg"})
    EXPECT_THAT(errorFor("no-inreg;" + Bad),
                AllOf(HasSubstr("unknown attune parameter '" + Bad + "'"),
                      HasSubstr("no-host-pointers-global, clone-budget=N")));
}

TEST(Options, BadNumberIsNamed) {
  for (std::string Bad :
       {"", "=", "=-1", "=1.5", "=1k", "=0x10", "=18446744073709551616"})
    EXPECT_THAT(errorFor("clone-budget" + Bad),
                HasSubstr("'clone-budget" + Bad + "' needs a whole number"));
}
