#include "attune/Options.h"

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

static Error unknownParameter(StringRef Given) {
  SmallVector<std::string> Known;
  for (const auto &Switch : Switches)
    Known.push_back(fmt::format("no-{}", Switch.Name));
  for (const auto &Number : Numbers)
    Known.push_back(fmt::format("{}=N", Number.Name));
  return createStringError(
      fmt::format("unknown attune parameter '{}'; the parameters are {}",
                  Given.str(), join(Known, ", ")));
}

static Error parseOne(StringRef Given, Options &Into) {
  StringRef Positive = Given;
  bool IsOn = !Positive.consume_front("no-");
  for (const auto &Switch : Switches) {
    if (Positive == Switch.Name) {
      Into.*Switch.Member = IsOn;
      return Error::success();
    }
  }
  auto [Name, Digits] = Given.split('=');
  for (const auto &Number : Numbers) {
    if (Name != Number.Name)
      continue;
    uint64_t Value = 0;
    if (Digits.getAsInteger(10, Value))
      return createStringError(fmt::format(
          "attune parameter '{}' needs a whole number from 0 up, as in {}=1000",
          Given.str(), Number.Name));
    Into.*Number.Member = Value;
    return Error::success();
  }
  return unknownParameter(Given);
}

Expected<Options> Options::parse(StringRef Parameters) {
  Options Parsed;
  for (StringRef Given : split(Parameters, ';'))
    if (!Given.trim().empty())
      if (Error Failure = parseOne(Given.trim(), Parsed))
        return Failure;
  return Parsed;
}

std::string Options::str() const {
  SmallVector<std::string> Given;
  for (const auto &Switch : Switches)
    if (!(this->*Switch.Member))
      Given.push_back(fmt::format("no-{}", Switch.Name));
  for (const auto &Number : Numbers)
    if (std::optional<uint64_t> Value = this->*Number.Member)
      Given.push_back(fmt::format("{}={}", Number.Name, *Value));
  return join(Given, ";");
}

} // namespace attune
