// Some uses cannot take some spaces: the back end fails on a store to constant
// memory even if it never runs. We leave such a use generic, but LLVM's own
// inference follows any cast that we add, so the space must not show in the
// signatures that lead there either.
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

/// The spaces that a pointer must not be retyped or cloned to. It stands on the
/// uses that forbid some, and on the pointers that those come from.
class AAForbiddenSpaces final : public AbstractAttribute {
public:
  static constexpr char ID = 0;
  using AbstractAttribute::AbstractAttribute;

  /// Call it once the spaces are solved. It also tells the stage which
  /// functions must not be split, since a clone could be left with only a
  /// forbidden space.
  static void solve(Attributor &A);
  /// It may lack some if the budget ran out.
  static SpaceSet of(const Attributor &A, const SpaceAttribute &Pointer);

  void initialize(Attributor &A) override;
  Change update(Attributor &A, ChangedInputs Inputs) override;
  void giveUp(Attributor & /*A*/) override {
    Forbidden = SpaceSet::everySpace();
  }
  void printState(llvm::raw_ostream &OS) const override {
    OS << Forbidden.str();
  }

private:
  /// Null on a use.
  const SpaceAttribute *pointer() const {
    return static_cast<const SpaceAttribute *>(position().detail());
  }
  void passTo(Attributor &A, const SpaceAttribute *Source) const;

  SpaceSet Forbidden;
};

} // namespace attune

#endif
