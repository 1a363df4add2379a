// Some uses are illegal in some spaces: the back end fails on a store to
// constant memory even if it never runs. We leave such a use generic, but
// InferAddressSpaces follows any cast that we add, so no parameter or result
// that feeds the use may be retyped to that space either.
//
//   define internal void @set(ptr %p, i1 %c) {    ; only ever gets a constant
//     br i1 %c, label %never, label %exit
//   never:
//     store i32 0, ptr %p                         ; so %p is not retyped
//
// The state flows from a use to the sources of its pointer, and only grows.

#ifndef ATTUNE_ADDRESS_SPACE_NARROW_AAFORBIDDENSPACES_H
#define ATTUNE_ADDRESS_SPACE_NARROW_AAFORBIDDENSPACES_H

#include "address-space/infer/SpaceAttribute.h"

namespace attune {

/// The spaces that a pointer must not be retyped or cloned for. It exists for
/// each use that forbids a space, and for the sources of that use's pointer.
class AAForbiddenSpaces final : public AbstractAttribute {
public:
  static constexpr char ID = 0;
  using AbstractAttribute::AbstractAttribute;

  /// Call it once the spaces are solved. It also forbids cloning a function
  /// where a clone's pointer could be left with only a forbidden space.
  static void solve(Attributor &A);
  /// The spaces forbidden to \p Pointer.
  static SpaceSet of(const Attributor &A, const SpaceAttribute &Pointer);

  void initialize(Attributor &A) override;
  Change update(Attributor &A, ChangedInputs Inputs) override;
  void giveUp(Attributor &A) override;
  void printState(llvm::raw_ostream &OS) const override {
    OS << Forbidden.str();
  }

private:
  /// Null if the position is a use.
  const SpaceAttribute *pointer() const {
    return static_cast<const SpaceAttribute *>(position().detail());
  }
  void passTo(Attributor &A, const SpaceAttribute *Source) const;

  SpaceSet Forbidden;
};

} // namespace attune

#endif
