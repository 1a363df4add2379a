// Raises `align` only on the accesses that gain from it, and on the variables
// that they derive from, as far as those accesses need.
//
//   %pair = alloca [8 x float], align 4       =>  align 8
//   %other = alloca [8 x float], align 4          ; read one float at a time
//   %x = load float, ptr %pair, align 4       =>  align 8
//   %y = load float, ptr %pair.4, align 4
//
// The state flows from an access to its sources, and only grows. The low bits
// of a sum do not depend on higher bits, so an access with `align 8` needs no
// variable to be aligned to more than 8.

#ifndef ATTUNE_ALIGNMENT_AAWANTEDALIGNMENT_H
#define ATTUNE_ALIGNMENT_AAWANTEDALIGNMENT_H

#include "alignment/Candidates.h"

namespace attune {

/// The alignment that accesses rely on. There is one for each access that
/// gains, and for every position from which `AAAlign` took that access's
/// alignment. Solve it without a work budget: stopping before it reaches every
/// variable would leave an access with a false `align`.
class AAWantedAlignment final : public AbstractAttribute {
public:
  static constexpr char ID = 0;
  using AbstractAttribute::AbstractAttribute;

  static Position positionOf(const Candidate &Access) {
    return Position::operand(*Access.In, *Access.Address).withDetail(&Access);
  }
  /// The alignment of \p Address, once its variables are raised.
  static llvm::Align provenFor(const Attributor &A, const Version &In,
                               const llvm::Use &Address);
  /// The alignment to give to \p Access, if it gains from one.
  static std::optional<llvm::Align> choiceFor(const Attributor &A,
                                              const Candidate &Access);

  void initialize(Attributor &A) override;
  Change update(Attributor &A, ChangedInputs Inputs) override;
  void giveUp(Attributor & /*A*/) override {
    llvm_unreachable("it is solved without a budget");
  }
  void manifest(const Attributor &A) const override;
  void printState(llvm::raw_ostream &OS) const override;

private:
  /// Null on a value or a result.
  const Candidate *access() const {
    return static_cast<const Candidate *>(position().detail());
  }

  llvm::Align Wanted;
};

} // namespace attune

#endif
