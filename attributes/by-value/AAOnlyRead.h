// A copy is not needed if no one can tell it from its source. On the copy's
// side that takes a pointer that is only read through, here and in all callees.
// LLVM's `readonly` and `captures(none)` say less: they allow a test of the
// address space, and a cast to the private one.

#ifndef ATTUNE_BY_VALUE_AAONLYREAD_H
#define ATTUNE_BY_VALUE_AAONLYREAD_H

#include "attune/Attributor.h"

#include "llvm/Support/raw_ostream.h"

namespace attune {

/// Whether a pointer parameter serves for nothing but plain reads.
class AAOnlyRead final : public AbstractAttribute {
public:
  static constexpr char ID = 0;
  using AbstractAttribute::AbstractAttribute;

  bool holds() const { return Holds; }
  /// Whether it is indexed or passed on by address, also by a function that it
  /// is copied for. Only then does a `byval` parameter take room on the stack.
  bool needsAddress() const { return NeedsAddress; }
  /// The parameters that it is passed to by address.
  llvm::SmallVector<const AAOnlyRead *> receivers() const;

  void initialize(Attributor &A) override;
  Change update(Attributor &A, ChangedInputs Inputs) override;
  void giveUp(Attributor & /*A*/) override { Holds = false; }
  void printState(llvm::raw_ostream &OS) const override {
    OS << (Holds ? "only read" : "may be written or observed");
  }

private:
  bool Holds = true;
  bool NeedsAddress = false;
};

/// Visits the uses of all addresses within \p Object, other than those that
/// only derive another such address.
void forEachUseWithin(const llvm::Value &Object,
                      llvm::function_ref<void(const llvm::Use &)> Visit);

} // namespace attune

#endif
