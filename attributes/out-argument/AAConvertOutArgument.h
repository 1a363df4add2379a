// An alloca can be promoted to registers if every parameter that it is passed
// to is converted to values. The same goes for a pointer parameter, but each of
// its calls must also pass either a promoted object (a *gain*), or memory whose
// stores can sink to after the call. At least one call must be a gain.
//
//   %near = alloca float                  ; promoted if %out is converted
//   call void @measure(ptr %near)         ; the gain
//   call void @measure(ptr %buffer)       ; must allow a store after the call
//
//   define internal void @measure(ptr %out)
//
// Every object is assumed promoted until an objection reaches it. Nothing else
// can observe a promoted object, since its address does not escape.

#ifndef ATTUNE_OUT_ARGUMENT_AACONVERTOUTARGUMENT_H
#define ATTUNE_OUT_ARGUMENT_AACONVERTOUTARGUMENT_H

#include "attune/Attributor.h"
#include "attune/CallGraph.h"
#include "out-argument/Reasons.h"

#include "llvm/Support/raw_ostream.h"

namespace attune {

/// Whether an alloca, or a pointer parameter's pointee, is promoted.
class AAConvertOutArgument : public AbstractAttribute {
public:
  static constexpr char ID = 0;
  using AbstractAttribute::AbstractAttribute;

  bool holds() const { return !Refused; }
  Objection refusal() const { return Refused; }

  static bool converts(const Attributor &A, const Version &In,
                       const llvm::Argument &Param) {
    const auto *AA =
        A.lookup<AAConvertOutArgument>(Position::value(&In, Param));
    return AA && AA->holds();
  }
  /// Whether \p Site passes a promoted object for \p Param.
  static bool gainsAt(const Attributor &A, const CallSite &Site,
                      const llvm::Argument &Param);

  void initialize(Attributor &A) override;
  Change update(Attributor &A, ChangedInputs Inputs) override;
  void giveUp(Attributor & /*A*/) override { Refused = reason::OutOfBudget; }
  void manifest(const Attributor &A) const override;
  void printState(llvm::raw_ostream &OS) const override {
    OS << (Refused ? Refused->Name : "leaves memory");
  }

private:
  Objection initializeParameter(Attributor &A, const llvm::Argument &Param);
  Objection addUses(Attributor &A, std::optional<uint64_t> Size);
  Objection loseGainAt(Attributor &A, const CallSite &Site) const;

  Objection Refused;
  /// The number of calls still assumed to pass a promoted object.
  unsigned Gains = 0;
};

/// The operand of \p Site for \p Param, stripped of casts and constant offsets.
const llvm::Value &objectPassedBy(const CallSite &Site,
                                  const llvm::Argument &Param);

} // namespace attune

#endif
