// An alloca leaves memory if each parameter that it is passed to does. So does
// a parameter, which also needs each of its calls to pass such an object, or
// else memory for which a late store is as good as an early one. At least one
// call must be of the first kind.
//
//   %near = alloca float                  ; leaves memory if %out does
//   call void @measure(ptr %near)         ; the gain
//   call void @measure(ptr %buffer)       ; must allow a store after the call
//
//   define internal void @measure(ptr %out)
//
// Each is assumed to, until a refusal reaches it. Nothing else can see an
// object in registers, since its address goes nowhere else.

#ifndef ATTUNE_OUT_ARGUMENT_AACONVERTOUTARGUMENT_H
#define ATTUNE_OUT_ARGUMENT_AACONVERTOUTARGUMENT_H

#include "attune/Attributor.h"
#include "attune/CallGraph.h"
#include "out-argument/Reasons.h"

#include "llvm/Support/raw_ostream.h"

namespace attune {

/// Whether an alloca, or what a pointer parameter points to, leaves memory.
class AAConvertOutArgument : public AbstractAttribute {
public:
  static constexpr char ID = 0;
  using AbstractAttribute::AbstractAttribute;

  bool holds() const { return !Refused; }
  Objection refusal() const { return Refused; }

  /// Whether the solved run \p A converts \p Param of \p In.
  static bool converts(const Attributor &A, const Version &In,
                       const llvm::Argument &Param) {
    const auto *AA =
        A.lookup<AAConvertOutArgument>(Position::value(&In, Param));
    return AA && AA->holds();
  }
  /// Whether \p Site passes \p Param an object that leaves memory.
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
  /// The calls that still pass an object that leaves memory.
  unsigned Gains = 0;
};

/// The value that the operand of \p Param is a constant offset from.
const llvm::Value &objectPassedBy(const CallSite &Site,
                                  const llvm::Argument &Param);

} // namespace attune

#endif
