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

#ifndef ATTUNE_OUT_ARGUMENT_AAINREGISTERS_H
#define ATTUNE_OUT_ARGUMENT_AAINREGISTERS_H

#include "attune/AbstractAttribute.h"
#include "driver/Versions.h"
#include "out-argument/Refusal.h"

namespace attune {

/// Whether an alloca, or what a pointer parameter points to, leaves memory.
class AAInRegisters : public AbstractAttribute {
public:
  static constexpr char ID = 0;
  using AbstractAttribute::AbstractAttribute;

  bool holds() const { return Refused == Refusal::None; }
  Refusal refusal() const { return Refused; }

  /// Whether \p Site passes \p Param an object that leaves memory.
  static bool gainsAt(const Attributor &A, const CallSite &Site,
                      const llvm::Argument &Param);

  void initialize(Attributor &A) override;
  Change update(Attributor &A, ChangedInputs Inputs) override;
  void giveUp(Attributor & /*A*/) override { Refused = Refusal::OutOfBudget; }
  void manifest(const Attributor &A) const override;

private:
  Refusal initializeParameter(Attributor &A, const llvm::Argument &Param);
  Refusal addUses(Attributor &A, std::optional<uint64_t> Size);
  Refusal loseGainAt(Attributor &A, const CallSite &Site) const;

  Refusal Refused = Refusal::None;
  /// The calls that still pass an object that leaves memory.
  unsigned Gains = 0;
};

/// The value that the operand of \p Param is a constant offset from.
const llvm::Value &objectPassedBy(const CallSite &Site,
                                  const llvm::Argument &Param);

} // namespace attune

#endif
