#include "Explanation.h"

#include "Messages.h"
#include "Names.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/LLVMContext.h"

#include <cmath>

using namespace llvm;

namespace attune::tool {

constexpr size_t CausesShown = 10;
constexpr size_t PlacesShown = 3;
/// A guess at a loop's trip count, and the depth past which it stops counting.
constexpr double Trips = 8;
constexpr unsigned MaxDepth = 64;
constexpr StringLiteral PassName = "attune";

namespace {

/// Turns on Attune's missed remarks, and prints them only if
/// -pass-remarks-missed asks for that too.
class Listener : public DiagnosticHandler {
public:
  explicit Listener(Explanation &Sink) : Sink(Sink) {}

  bool isAnyRemarkEnabled() const override { return true; }

  bool isMissedOptRemarkEnabled(StringRef Pass) const override {
    return Pass == PassName ||
           DiagnosticHandler::isMissedOptRemarkEnabled(Pass);
  }

  bool handleDiagnostics(const DiagnosticInfo &Info) override {
    const auto *Remark = dyn_cast<OptimizationRemarkMissed>(&Info);
    if (!Remark || Remark->getPassName() != PassName)
      return false;
    Sink.add(*Remark);
    return !DiagnosticHandler::isMissedOptRemarkEnabled(PassName);
  }

private:
  Explanation &Sink;
};

} // namespace

void Explanation::listenTo(LLVMContext &Context) {
  Context.setDiagnosticHandler(std::make_unique<Listener>(*this));
}

static std::string argument(const OptimizationRemarkMissed &Remark,
                            StringRef Key) {
  for (const auto &Argument : Remark.getArgs())
    if (Argument.Key == Key)
      return Argument.Val;
  return "";
}

/// Its key differs by transform, but the advice always follows it.
static std::string reasonOf(const OptimizationRemarkMissed &Remark) {
  const auto *Advice = find_if(Remark.getArgs(), [](const auto &Argument) {
    return Argument.Key == "Advice";
  });
  return std::prev(Advice)->Val;
}

static std::string placeOf(const OptimizationRemarkMissed &Remark) {
  std::string Variable = argument(Remark, "Variable");
  return (Variable.empty() ? "" : Variable + " ") +
         (Remark.isLocationAvailable() ? "at " + Remark.getLocationStr()
                                       : "in `" + argument(Remark, "In") + "`");
}

void Explanation::add(const OptimizationRemarkMissed &Remark) {
  auto Shown = [&](const std::string &Text) {
    return Everything ? Text : shortenNames(Text);
  };
  std::string Heading = argument(Remark, "Heading");
  if (Heading.empty()) {
    Notes.insert(Shown(Remark.getMsg()));
    return;
  }
  bool IsGeneric = !argument(Remark, "Cause").empty();
  std::string Advice = argument(Remark, "Advice");
  unsigned Depth = 0;
  bool IsReached = to_integer(argument(Remark, "LoopDepth"), Depth);
  if (!Everything && (!IsReached || Advice.empty())) {
    ++(IsReached ? WithoutAdvice : Unreached);
    LeftOutGeneric |= IsGeneric;
    return;
  }
  SawSourceLocation |= Remark.isLocationAvailable();

  uint64_t Amount = 1;
  bool IsVariable = to_integer(argument(Remark, "Bytes"), Amount);
  Groups &Section = IsGeneric ? Generic : IsVariable ? Stack : Others[Heading];
  Group &Same = Section[Shown(reasonOf(Remark))];
  if (!Advice.empty())
    Same.Advice = Advice;
  std::string Name = argument(Remark, "Parameter") + argument(Remark, "Symbol");
  if (Name.empty() || Same.Counted.insert(Name).second)
    Same.Count += Amount;

  double Cost =
      IsReached ? Amount * std::pow(Trips, std::min(Depth, MaxDepth)) : 0;
  Same.Cost += Cost;
  Place &At = Same.Places[Shown(Name.empty() ? placeOf(Remark) : Name)];
  At.Cost += Cost;
  At.Variables += IsVariable;
  At.LoopDepth = std::max(At.LoopDepth, Depth);
  At.IsReached |= IsReached;
}

uint64_t Explanation::totalOf(const Groups &Listed) {
  uint64_t Total = 0;
  for (const Group &Same : make_second_range(Listed))
    Total += Same.Count;
  return Total;
}

/// The first \p Limit entries of a map by falling cost, and then by name.
static auto costliest(const auto &Entries, size_t Limit) {
  auto Sorted = to_vector(make_pointer_range(Entries));
  sort(Sorted, [](const auto *A, const auto *B) {
    return A->second.Cost != B->second.Cost
               ? A->second.Cost > B->second.Cost
               : StringRef(A->first).compare_numeric(B->first) < 0;
  });
  Sorted.truncate(std::min(Limit, Sorted.size()));
  return Sorted;
}

static std::string indented(const std::string &Line) {
  return fmt::format("{:8}{}\n", "", Line);
}

std::string Explanation::formatPlaces(const Group &Same) const {
  std::string Text;
  auto Shown = costliest(Same.Places, Everything ? SIZE_MAX : PlacesShown);
  for (const auto &[Name, At] : make_pointee_range(Shown)) {
    std::string Line = Name;
    if (At.Variables > 1)
      Line += fmt::format(", {} times", At.Variables);
    if (At.LoopDepth)
      Line += ", in " + counted(At.LoopDepth, "loop", "loops");
    if (!At.IsReached)
      Line += ", which no kernel reaches";
    Text += indented(Line);
  }
  if (size_t More = Same.Places.size() - Shown.size())
    Text += indented("and " + counted(More, "other place", "other places"));
  return Text;
}

std::string Explanation::formatGroups(const Groups &Listed) const {
  std::string Text;
  auto Shown = costliest(Listed, Everything ? SIZE_MAX : CausesShown);
  uint64_t Unlisted = totalOf(Listed);
  for (const auto &[Cause, Same] : make_pointee_range(Shown)) {
    Unlisted -= Same.Count;
    Text +=
        fmt::format("\n{:6}  {}\n{}", Same.Count, Cause, formatPlaces(Same));
    if (!Same.Advice.empty())
      Text += indented("advice: " + Same.Advice);
  }
  if (size_t More = Listed.size() - Shown.size())
    Text += fmt::format("\n{:6}  for {}, which --explain-all lists\n", Unlisted,
                        counted(More, "other cause", "other causes"));
  return Text;
}

std::string Explanation::formatLeftOut() const {
  SmallVector<std::string> Parts;
  if (Unreached)
    Parts.push_back(counted(Unreached, "remark", "remarks") +
                    " on code that no kernel reaches");
  if (WithoutAdvice)
    Parts.push_back(counted(WithoutAdvice, "remark", "remarks") +
                    " without advice");
  return fmt::format("--explain-all adds {}.\n", join(Parts, " and "));
}

std::string Explanation::format() const {
  SmallVector<std::string> Paragraphs;
  for (const std::string &Note : Notes)
    (Paragraphs.empty() ? Paragraphs.emplace_back() : Paragraphs.back()) +=
        fmt::format("note: {}\n", Note);
  if (!Generic.empty())
    Paragraphs.push_back(fmt::format(
        "{} generic, for {}.\n{}",
        counted(totalOf(Generic), "access stays", "accesses stay"),
        counted(Generic.size(), "cause", "causes"), formatGroups(Generic)));
  else if (Notes.empty())
    Paragraphs.push_back(fmt::format("Attune reports no generic access{}.\n",
                                     LeftOutGeneric ? " to act on" : ""));
  if (!Stack.empty())
    Paragraphs.push_back(fmt::format(
        "{} on the stack, for {}.\n{}",
        counted(totalOf(Stack), "byte of variables stays",
                "bytes of variables stay"),
        counted(Stack.size(), "cause", "causes"), formatGroups(Stack)));
  for (const auto &[Heading, Listed] : Others)
    Paragraphs.push_back(
        fmt::format("{}, because:\n{}", Heading, formatGroups(Listed)));
  if (Unreached || WithoutAdvice)
    Paragraphs.push_back(formatLeftOut());
  if ((!Generic.empty() || !Stack.empty()) && !SawSourceLocation)
    Paragraphs.emplace_back(
        "Compile with -gline-tables-only or -g to see source lines.\n");
  return join(Paragraphs, "\n");
}

} // namespace attune::tool
