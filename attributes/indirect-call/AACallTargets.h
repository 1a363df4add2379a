// AAPointerSpaces traces a pointer back to all its sources, through calls and
// memory. If those are all functions, they are the targets of a call:
//
//   store ptr getelementptr (i8, ptr @vtable, i64 16), ptr %object
//   ...
//   %table = load ptr, ptr %object
//   %method = load ptr, ptr %table     ; what is at offset 16 of @vtable
//   call void %method(ptr %object)
//
// So this attribute has the inputs of the one that it mirrors, and collects the
// functions among them. The state starts empty, and only grows.

#ifndef ATTUNE_INDIRECT_CALL_AACALLTARGETS_H
#define ATTUNE_INDIRECT_CALL_AACALLTARGETS_H

#include "address-space/infer/SpaceAttribute.h"

namespace attune {

/// The functions that a solved `SpaceAttribute` stands for.
class AACallTargets final : public AbstractAttribute {
public:
  static constexpr char ID = 0;
  using AbstractAttribute::AbstractAttribute;

  static Position of(const SpaceAttribute &Pointer) {
    return Pointer.position().withDetail(&Pointer);
  }

  /// Why `targets` is not the whole answer, if it is not.
  Objection cause() const { return Why; }
  /// In the order of the module.
  llvm::ArrayRef<const Version *> targets() const { return Targets; }

  void initialize(Attributor &A) override;
  Change update(Attributor &A, ChangedInputs Inputs) override;
  void giveUp(Attributor & /*A*/) override { Why = reason::OutOfBudget; }
  void printState(llvm::raw_ostream &OS) const override;

private:
  void add(const Version &Target);

  llvm::SmallVector<const Version *, 2> Targets;
  Objection Why;
};

/// Whether a call of \p F by its address runs a body that we can read.
bool isPossibleCallee(const llvm::Function &F);

} // namespace attune

#endif
