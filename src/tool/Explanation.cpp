#include "Explanation.h"

#include "Messages.h"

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
  if (std::string Refusal = argument(Remark, "Refusal"); !Refusal.empty()) {
    ByRefusal[Refusal].insert(argument(Remark, "Parameter"));
    return;
  }
  if (std::string Why = argument(Remark, "NotScalar"); !Why.empty()) {
    ByNotScalar[Why].insert(argument(Remark, "Parameter"));
    return;
  }
  std::string Cause = argument(Remark, "Cause");
  if (Cause.empty()) {
    Notes.insert(Remark.getMsg());
    return;
  }

  Group &Same = ByCause[Cause];
  ++Same.Accesses;
  Same.Advice = argument(Remark, "Advice");
  if (Remark.isLocationAvailable()) {
    SawSourceLocation = true;
    Same.Places.insert("at " + Remark.getLocationStr());
  } else {
    Same.Places.insert("in " + demangle(Remark.getFunction().getName()));
  }
}

std::string Explanation::formatGroups(bool Everything) const {
  std::vector<const decltype(ByCause)::value_type *> Largest;
  uint64_t Unlisted = 0;
  for (const auto &Entry : ByCause) {
    Largest.push_back(&Entry);
    Unlisted += Entry.second.Accesses;
  }
  sort(Largest, [](const auto *A, const auto *B) {
    return std::tie(B->second.Accesses, A->first) <
           std::tie(A->second.Accesses, B->first);
  });
  if (!Everything && Largest.size() > CausesShown)
    Largest.resize(CausesShown);

  std::string Text =
      fmt::format("{} generic, for {}.\n",
                  counted(Unlisted, "access stays", "accesses stay"),
                  counted(ByCause.size(), "cause", "causes"));
  auto AddDetail = [&](const std::string &Detail) {
    Text += fmt::format("{:8}{}\n", "", Detail);
  };
  for (const auto *Entry : Largest) {
    const auto &[Cause, Same] = *Entry;
    Unlisted -= Same.Accesses;
    Text += fmt::format("\n{:6}  {}\n", Same.Accesses, Cause);

    ArrayRef<std::string> Places = Same.Places.getArrayRef();
    ArrayRef<std::string> Shown =
        Everything ? Places : Places.take_front(PlacesShown);
    for (const std::string &Place : Shown)
      AddDetail(Place);
    if (size_t More = Places.size() - Shown.size())
      AddDetail("and " + counted(More, "other place", "other places"));
    if (!Same.Advice.empty())
      AddDetail("advice: " + Same.Advice);
  }

  if (size_t More = ByCause.size() - Largest.size())
    Text += fmt::format("\n{:6}  for {}, which --explain-all lists\n", Unlisted,
                        counted(More, "other cause", "other causes"));
  if (!SawSourceLocation)
    Text += "\nCompile with -gline-tables-only or -g to see source lines.\n";
  return Text;
}

std::string Explanation::formatReasons(StringRef Title, const Reasons &Listed,
                                       bool Everything) {
  if (Listed.empty())
    return "";
  std::vector<const Reasons::value_type *> Largest;
  Largest.reserve(Listed.size());
  for (const auto &Entry : Listed)
    Largest.push_back(&Entry);
  sort(Largest, [](const auto *A, const auto *B) {
    return std::pair(B->second.size(), A->first) <
           std::pair(A->second.size(), B->first);
  });
  if (!Everything && Largest.size() > CausesShown)
    Largest.resize(CausesShown);
  std::string Text = fmt::format("\n{}, because:\n", Title.str());
  for (const auto *Entry : Largest) {
    Text += fmt::format("\n{:6}  {}\n", Entry->second.size(), Entry->first);
    ArrayRef<std::string> All = Entry->second.getArrayRef();
    ArrayRef<std::string> Shown =
        Everything ? All : All.take_front(PlacesShown);
    for (const std::string &Parameter : Shown)
      Text += fmt::format("{:8}{}\n", "", Parameter);
    if (size_t More = All.size() - Shown.size())
      Text += fmt::format("{:8}and {}\n", "", counted(More, "other", "others"));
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
  return Text +
         formatReasons("Parameters that may be written stay pointers",
                       ByRefusal, Everything) +
         formatReasons("Parameters stay in vector registers", ByNotScalar,
                       Everything);
}

} // namespace attune::tool
