// Once the spaces are solved, an access moves to its pointer's only space, if
// `Legality` allows. A parameter or result with only one space is retyped,
// unless a cast would change its generic value and something needs that.
//
//   define internal void @clear(ptr %p) {     ; every caller passes shared
//     store i32 0, ptr %p
//   =>
//   define internal void @clear(ptr addrspace(3) %p) {
//     store i32 0, ptr addrspace(3) %p
//
// AANarrowForm says which generic values are needed.

#ifndef ATTUNE_ADDRESS_SPACE_AANARROWING_H
#define ATTUNE_ADDRESS_SPACE_AANARROWING_H

#include "address-space/SpaceSet.h"
#include "attune/AbstractAttribute.h"
#include "manifest/RewritePlan.h"

#include "llvm/ADT/SmallPtrSet.h"

namespace attune {

/// What one version gains from the solved spaces. It starts with every edit
/// that they allow, and withdraws the retyping of a parameter or result whose
/// generic value turns out to be needed. Seed it for all live versions at once,
/// when the spaces are solved and a `Legality` is provided.
class AANarrowing : public AbstractAttribute {
public:
  static constexpr char ID = 0;
  using AbstractAttribute::AbstractAttribute;

  static const AANarrowing &of(const Attributor &A, const Version &V);

  /// Whether \p Address, a lossy pointer, is used in its narrow form.
  bool narrows(const llvm::Use &Address) const {
    return LossyAddresses.contains(&Address);
  }
  bool mayRetype(const llvm::Argument &Param) const;
  bool mayRetypeResult() const { return Edits.Result.has_value(); }

  void initialize(Attributor &A) override;
  Change update(Attributor &A, ChangedInputs Inputs) override;
  void giveUp(Attributor &A) override;
  void manifest(const Attributor &A) const override;

private:
  using NarrowUse = std::pair<const llvm::Use *, Space>;

  /// Any other label is one more than the index of a caller, and its input is
  /// that caller's AANarrowing.
  static constexpr uint32_t LossyPointer = 0;

  static Narrowing narrowingFor(SpaceSet Spaces, const GpuTarget &Target);
  const Version &version() const { return *position().version(); }
  void chooseAccesses(Attributor &A);
  void improveGenericAccess(Attributor &A, const llvm::Use &Address,
                            SpaceSet Spaces);
  void chooseCopies(Attributor &A);
  void chooseTests(Attributor &A);
  void chooseComparisons(Attributor &A);
  void chooseSignature(Attributor &A);
  bool expose(const llvm::Value &Observed);
  void exposeMergesWith(const llvm::Value &Sourceless,
                        llvm::SmallPtrSetImpl<const llvm::Value *> &Seen);
  void withdrawExposedParameters();
  llvm::SmallVector<NarrowUse> narrowUses(const Attributor &A,
                                          const SpaceEdits &Final) const;
  void addWriteBacks(const Attributor &A, const RewritePlan &Plan,
                     SpaceEdits &Final) const;
  void allowNarrowForms(const Attributor &A, SpaceEdits &Final) const;

  SpaceEdits Edits;
  llvm::SmallPtrSet<const llvm::Use *, 2> LossyAddresses;
  /// The values from which an observed lossy value derives. Were one of them a
  /// cast, later passes would narrow the lossy value, observed or not.
  llvm::SmallPtrSet<const llvm::Value *, 2> Exposed;
};

} // namespace attune

#endif
