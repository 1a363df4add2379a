#ifndef ATTUNE_REASON_H
#define ATTUNE_REASON_H

#include <cassert>

namespace attune {

/// Why a fact is unknown, or why something is left alone. Define each once, as
/// a constant: reasons are compared by address.
struct Reason {
  /// The name of the missed remark.
  const char *Name;
  /// Worded for the author of the compiled program. `{}` stands for the value
  /// to blame.
  const char *Text;
  const char *Advice = "";
};

/// The result of a check: the reason against, or none.
///
///   if (Objection Why = againstHoisting(Load))
///     return Why;
class Objection {
public:
  Objection() = default;
  Objection(const Reason &Against) : Against(&Against) {}
  Objection(Reason &&) = delete;

  explicit operator bool() const { return Against != nullptr; }
  const Reason &operator*() const {
    assert(Against && "there is no objection");
    return *Against;
  }
  const Reason *operator->() const { return &**this; }
  bool operator==(Objection Other) const { return Against == Other.Against; }
  bool operator!=(Objection Other) const { return Against != Other.Against; }

private:
  const Reason *Against = nullptr;
};

/// The reasons that the driver and the call graph give.
namespace reason {

inline constexpr Reason UnknownCaller = {
    "UnknownCaller", "{} comes from an unknown caller",
    "make the function static, or link the whole program first, and do not "
    "take its address"};
inline constexpr Reason KernelParameter = {"KernelParameter",
                                           "{} comes from the host"};
inline constexpr Reason PassedInMemory = {"PassedInMemory",
                                          "{} is passed through memory"};
inline constexpr Reason UnknownCallee = {
    "UnknownCallee", "it depends on {}, whose body is unknown",
    "link the callee's definition into this module and call it directly"};
inline constexpr Reason ReplaceableCallee = {
    "ReplaceableCallee", "it depends on {}, which the linker may replace",
    "make the callee static instead of weak, or allow clones"};
inline constexpr Reason UnknownOperation = {
    "UnknownOperation", "it depends on {}, which Attune does not follow"};
inline constexpr Reason OutOfBudget = {"OutOfBudget", "the work budget ran out",
                                       "raise work-budget"};

} // namespace reason

} // namespace attune

#endif
