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
  bool IsGeneric = !argument(Remark, "Cause").empty();
  SawSourceLocation |= IsGeneric && Remark.isLocationAvailable();
  // The message ends with the reason, which the advice and the heading follow.
  const std::string &Reason = Remark.getArgs().drop_back(2).back().Val;
  Group &Same = (IsGeneric ? Generic : Others[Heading])[Reason];
  Same.Advice = argument(Remark, "Advice");
  std::string Name = argument(Remark, "Parameter") + argument(Remark, "Symbol");
  if (!Name.empty()) {
    Same.Count += Same.Places.insert(Name);
    return;
  }
  ++Same.Count;
  Same.Places.insert(Remark.isLocationAvailable()
                         ? "at " + Remark.getLocationStr()
                         : "in " + demangle(Remark.getFunction().getName()));
}

uint64_t Explanation::totalOf(const Groups &Listed) {
  uint64_t Total = 0;
  for (const Group &Same : make_second_range(Listed))
    Total += Same.Count;
  return Total;
}

std::string Explanation::format(const Groups &Listed, bool Everything) {
  auto Largest = to_vector(make_pointer_range(Listed));
  sort(Largest, [](const auto *A, const auto *B) {
    return std::tie(B->second.Count, A->first) <
           std::tie(A->second.Count, B->first);
  });
  if (!Everything && Largest.size() > CausesShown)
    Largest.resize(CausesShown);

  std::string Text;
  auto Detail = [&](const std::string &Line) {
    Text += fmt::format("{:8}{}\n", "", Line);
  };
  uint64_t Unlisted = totalOf(Listed);
  for (const auto &[Cause, Same] : make_pointee_range(Largest)) {
    Unlisted -= Same.Count;
    Text += fmt::format("\n{:6}  {}\n", Same.Count, Cause);
    ArrayRef<std::string> Places = Same.Places.getArrayRef();
    size_t Shown =
        Everything ? Places.size() : std::min(Places.size(), PlacesShown);
    for_each(Places.take_front(Shown), Detail);
    if (size_t More = Places.size() - Shown)
      Detail("and " + counted(More, "other place", "other places"));
    if (!Same.Advice.empty())
      Detail("advice: " + Same.Advice);
  }
  if (size_t More = Listed.size() - Largest.size())
    Text += fmt::format("\n{:6}  for {}, which --explain-all lists\n", Unlisted,
                        counted(More, "other cause", "other causes"));
  return Text;
}

std::string Explanation::format(bool Everything) const {
  std::string Text;
  for (const std::string &Note : Notes)
    Text += fmt::format("note: {}\n", Note);
  if (!Generic.empty())
    Text +=
        fmt::format("{}{} generic, for {}.\n{}", Notes.empty() ? "" : "\n",
                    counted(totalOf(Generic), "access stays", "accesses stay"),
                    counted(Generic.size(), "cause", "causes"),
                    format(Generic, Everything));
  else if (Notes.empty())
    Text += "Attune reports no generic access.\n";
  if (!Generic.empty() && !SawSourceLocation)
    Text += "\nCompile with -gline-tables-only or -g to see source lines.\n";
  for (const auto &[Heading, Listed] : Others)
    Text +=
        fmt::format("\n{}, because:\n{}", Heading, format(Listed, Everything));
  return Text;
}

} // namespace attune::tool
