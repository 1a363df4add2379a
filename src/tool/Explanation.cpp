#include "Explanation.h"

#include "Messages.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/LLVMContext.h"

using namespace llvm;

namespace attune::tool {

constexpr size_t CausesShown = 10;
constexpr size_t PlacesShown = 3;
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

void Explanation::add(const OptimizationRemarkMissed &Remark) {
  std::string Heading = argument(Remark, "Heading");
  if (Heading.empty()) {
    Notes.insert(Remark.getMsg());
    return;
  }
  std::string Place = Remark.isLocationAvailable()
                          ? "at " + Remark.getLocationStr()
                          : "in " + demangle(Remark.getFunction().getName());
  if (std::string Cause = argument(Remark, "Cause"); !Cause.empty()) {
    Group &Same = ByCause[Cause];
    ++Same.Accesses;
    Same.Advice = argument(Remark, "Advice");
    Same.Places.insert(Place);
    SawSourceLocation |= Remark.isLocationAvailable();
    return;
  }
  // The message ends with the reason, which the advice and the heading follow.
  const std::string &Reason = Remark.getArgs().drop_back(2).back().Val;
  std::string Name = argument(Remark, "Parameter") + argument(Remark, "Symbol");
  ByHeading[Heading][Reason].insert(Name.empty() ? Place : Name);
}

/// The entries of \p Table, by falling \p Count and then by name.
template <typename Map, typename Counter>
static auto largestOf(const Map &Table, Counter Count, bool Everything) {
  auto Largest = to_vector(make_pointer_range(Table));
  sort(Largest, [&](const auto *A, const auto *B) {
    uint64_t OfA = Count(A->second);
    uint64_t OfB = Count(B->second);
    return std::tie(OfB, A->first) < std::tie(OfA, B->first);
  });
  if (!Everything && Largest.size() > CausesShown)
    Largest.resize(CausesShown);
  return Largest;
}

static std::string heading(uint64_t Count, const std::string &Text) {
  return fmt::format("\n{:6}  {}\n", Count, Text);
}

static std::string detail(const std::string &Text) {
  return fmt::format("{:8}{}\n", "", Text);
}

/// The first few \p Items, and the count of the rest as \p One or \p Many.
static std::string details(ArrayRef<std::string> Items, bool Everything,
                           std::string_view One, std::string_view Many) {
  ArrayRef<std::string> Shown =
      Everything ? Items : Items.take_front(PlacesShown);
  std::string Text;
  for (const std::string &Item : Shown)
    Text += detail(Item);
  if (size_t More = Items.size() - Shown.size())
    Text += detail("and " + counted(More, One, Many));
  return Text;
}

std::string Explanation::formatGroups(bool Everything) const {
  auto Largest = largestOf(
      ByCause, [](const Group &Same) { return Same.Accesses; }, Everything);
  uint64_t Unlisted = 0;
  for (const Group &Same : make_second_range(ByCause))
    Unlisted += Same.Accesses;

  std::string Text =
      fmt::format("{} generic, for {}.\n",
                  counted(Unlisted, "access stays", "accesses stay"),
                  counted(ByCause.size(), "cause", "causes"));
  for (const auto *Entry : Largest) {
    const auto &[Cause, Same] = *Entry;
    Unlisted -= Same.Accesses;
    Text += heading(Same.Accesses, Cause);
    Text += details(Same.Places.getArrayRef(), Everything, "other place",
                    "other places");
    if (!Same.Advice.empty())
      Text += detail("advice: " + Same.Advice);
  }

  if (size_t More = ByCause.size() - Largest.size())
    Text += heading(Unlisted,
                    fmt::format("for {}, which --explain-all lists",
                                counted(More, "other cause", "other causes")));
  if (!SawSourceLocation)
    Text += "\nCompile with -gline-tables-only or -g to see source lines.\n";
  return Text;
}

std::string Explanation::formatReasons(StringRef Title, const Reasons &Listed,
                                       bool Everything) {
  auto Largest = largestOf(
      Listed, [](const Strings &Same) { return Same.size(); }, Everything);
  std::string Text = fmt::format("\n{}, because:\n", Title.str());
  for (const auto *Entry : Largest) {
    const auto &[Reason, Parameters] = *Entry;
    Text += heading(Parameters.size(), Reason);
    Text += details(Parameters.getArrayRef(), Everything, "other", "others");
  }
  if (size_t More = Listed.size() - Largest.size())
    Text += fmt::format("\n{:8}and {}, which --explain-all lists\n", "",
                        counted(More, "other reason", "other reasons"));
  return Text;
}

std::string Explanation::format(bool Everything) const {
  std::string Text;
  for (const std::string &Note : Notes)
    Text += fmt::format("note: {}\n", Note);
  if (!ByCause.empty())
    Text += (Notes.empty() ? "" : "\n") + formatGroups(Everything);
  else if (Notes.empty())
    Text += "Attune reports no generic access.\n";
  for (const auto &[Heading, Listed] : ByHeading)
    Text += formatReasons(Heading, Listed, Everything);
  return Text;
}

} // namespace attune::tool
