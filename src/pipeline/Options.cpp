#include "attune/Options.h"

#include "pipeline/Stage.h"

#include "llvm/ADT/StringExtras.h"

#include <fmt/core.h>

using namespace llvm;

namespace attune {

namespace {
template <typename T> struct Parameter {
  const char *Name;
  T Options::*Member;
};
} // namespace

/// Each is on unless its name is given after "no-".
constexpr Parameter<bool> Switches[] = {
    {"address-space", &Options::AddressSpace},
    {"out-args", &Options::OutArguments},
    {"uniform-grouping", &Options::UniformGrouping},
    {"inreg", &Options::InReg},
    {"clone", &Options::Clone},
    {"private", &Options::Private},
    {"host-pointers-global", &Options::HostPointersGlobal},
};

constexpr Parameter<std::optional<uint64_t>> Numbers[] = {
    {"clone-budget", &Options::CloneBudget},
    {"work-budget", &Options::WorkBudget},
    {"shuffle-seed", &Options::ShuffleSeed},
};

/// The debugging parameters, whose value is a function's name.
constexpr Parameter<std::optional<std::string>> Watches[] = {
    {"trace", &Options::Trace},
    {"graph", &Options::Graph},
};

static bool Options::*memberFor(StringRef Name) {
  for (const auto &Switch : Switches)
    if (Name == Switch.Name)
      return Switch.Member;
  return nullptr;
}

/// The names that `no-` accepts: those of the transforms, then `Switches`.
static SmallSetVector<StringRef, 16> switchesOf(const Options &Opts) {
  SmallSetVector<StringRef, 16> Names;
  for (const TransformInfo *Info : allTransforms(Opts))
    Names.insert(Info->Name);
  for (const auto &Switch : Switches)
    Names.insert(Switch.Name);
  return Names;
}

bool Options::isOn(StringRef Name) const {
  bool Options::*Member = memberFor(Name);
  return Member ? this->*Member : !is_contained(TurnedOff, Name);
}

static void setSwitch(StringRef Name, bool IsOn, Options &In) {
  if (bool Options::*Member = memberFor(Name))
    In.*Member = IsOn;
  else if (IsOn)
    erase(In.TurnedOff, Name);
  else
    In.TurnedOff.push_back(Name.str());
}

static Error unknownParameter(StringRef Given, const Options &Opts) {
  SmallVector<std::string> Known;
  for (StringRef Name : switchesOf(Opts))
    Known.push_back("no-" + Name.str());
  for (const auto &Number : Numbers)
    Known.push_back(fmt::format("{}=N", Number.Name));
  return createStringError(
      fmt::format("unknown attune parameter '{}'; the parameters are {}, "
                  "closed-world, trace[=FUNCTION], graph=FUNCTION",
                  Given.str(), join(Known, ", ")));
}

static Error parseOne(StringRef Given, Options &Into) {
  StringRef Positive = Given;
  bool IsOn = !Positive.consume_front("no-");
  if (switchesOf(Into).contains(Positive)) {
    setSwitch(Positive, IsOn, Into);
    return Error::success();
  }
  if (Positive == "closed-world") {
    Into.ClosedWorld = IsOn;
    return Error::success();
  }

  auto [Name, Text] = Given.split('=');
  if (Name == "graph" && Text.empty())
    return createStringError(
        "attune parameter 'graph' needs a function, as in graph=main");
  for (const auto &Watch : Watches) {
    if (Name == Watch.Name) {
      Into.*Watch.Member = Text.str();
      return Error::success();
    }
  }
  for (const auto &Number : Numbers) {
    if (Name != Number.Name)
      continue;
    uint64_t Value = 0;
    if (Text.getAsInteger(10, Value))
      return createStringError(fmt::format(
          "attune parameter '{}' needs a whole number from 0 up, as in {}=1000",
          Given.str(), Number.Name));
    Into.*Number.Member = Value;
    return Error::success();
  }
  return unknownParameter(Given, Into);
}

Error Options::apply(StringRef Parameters) {
  for (StringRef Given : split(Parameters, ';'))
    if (!Given.trim().empty())
      if (Error Failure = parseOne(Given.trim(), *this))
        return Failure;
  return Error::success();
}

Expected<Options> Options::parse(StringRef Parameters) {
  Options Parsed;
  if (Error Failure = Parsed.apply(Parameters))
    return Failure;
  return Parsed;
}

std::string Options::str() const {
  SmallVector<std::string> Given;
  for (StringRef Name : switchesOf(*this))
    if (!isOn(Name))
      Given.push_back("no-" + Name.str());
  if (ClosedWorld)
    Given.push_back("closed-world");
  for (const auto &Number : Numbers)
    if (std::optional<uint64_t> Value = this->*Number.Member)
      Given.push_back(fmt::format("{}={}", Number.Name, *Value));
  for (const auto &Watch : Watches)
    if (const std::optional<std::string> &Function = this->*Watch.Member)
      Given.push_back(Watch.Name + (Function->empty() ? "" : "=" + *Function));
  return join(Given, ";");
}

} // namespace attune
