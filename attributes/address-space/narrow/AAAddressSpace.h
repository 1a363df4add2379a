// Once the spaces are solved, an access is narrowed to its pointer's only
// space, if the target allows. A parameter or result with only one space is
// retyped, unless it fails the round trip and its generic value is needed.
//
//   define internal void @clear(ptr %p) {     ; every caller passes shared
//     store i32 0, ptr %p
//   =>
//   define internal void @clear(ptr addrspace(3) %p) {
//     store i32 0, ptr addrspace(3) %p
//
// AAGenericValue says which generic values are needed.

#ifndef ATTUNE_ADDRESS_SPACE_NARROW_AAADDRESSSPACE_H
#define ATTUNE_ADDRESS_SPACE_NARROW_AAADDRESSSPACE_H

#include "address-space/infer/SpaceSet.h"
#include "address-space/rewrite/SpaceEdits.h"
#include "attune/AbstractAttribute.h"

#include "llvm/ADT/SmallPtrSet.h"

namespace attune {

/// The edits to one version. It starts with all that the solved spaces allow,
/// and withdraws the retyping of a parameter or result whose generic value is
/// needed. Seed it for all live versions at once, after the spaces are solved.
class AAAddressSpace : public AbstractAttribute {
public:
  static constexpr char ID = 0;
  using AbstractAttribute::AbstractAttribute;

  static const AAAddressSpace &of(const Attributor &A, const Version &V);

  /// Whether \p Address is narrowed although its pointer fails the round trip.
  bool narrows(const llvm::Use &Address) const {
    return AccessOnlyAddresses.contains(&Address);
  }
  bool mayRetype(const llvm::Argument &Param) const;
  bool mayRetypeResult() const { return Edits.Result.has_value(); }
  /// Whether a parameter or result that points to \p S stays generic.
  bool leavesGeneric(const Attributor &A, Space S) const;

  void initialize(Attributor &A) override;
  Change update(Attributor &A, ChangedInputs Inputs) override;
  void giveUp(Attributor &A) override;
  void manifest(const Attributor &A) const override;
  void printState(llvm::raw_ostream &OS) const override;

private:
  using NarrowUse = std::pair<const llvm::Use *, Space>;

  /// Labels an AAGenericValue input. Label N > 0 is caller N - 1's
  /// AAAddressSpace.
  static constexpr uint32_t GenericValue = 0;

  static NewSpace newSpaceFor(SpaceSet Spaces, const GpuTarget &Target);
  const Version &version() const { return *position().version(); }
  void chooseAccesses(Attributor &A);
  void improveGenericAccess(Attributor &A, const llvm::Use &Address,
                            SpaceSet Spaces);
  void chooseByValCopies(Attributor &A);
  void chooseTests(Attributor &A);
  void chooseComparisons(Attributor &A);
  void chooseSignature(Attributor &A);
  bool keepGeneric(const llvm::Value &Observed);
  void keepMergesGeneric(const llvm::Value &Sourceless,
                         llvm::SmallPtrSetImpl<const llvm::Value *> &Seen);
  void withdrawGenericParameters();
  llvm::SmallVector<NarrowUse> narrowUses(const Attributor &A,
                                          const SpaceEdits &Final) const;
  void addWriteBacks(const Attributor &A, SpaceEdits &Final) const;
  void addPinnedAccesses(const Attributor &A, SpaceEdits &Final) const;
  void chooseNarrowDefinitions(const Attributor &A, SpaceEdits &Final) const;

  SpaceEdits Edits;
  llvm::SmallPtrSet<const llvm::Use *, 2> AccessOnlyAddresses;
  /// Values that must stay generic, and their sources. If a source became a
  /// cast, InferAddressSpaces would narrow everything derived from it.
  llvm::SmallPtrSet<const llvm::Value *, 2> KeptGeneric;
};

/// Adds to the final \p Edits of \p V the pins that they need: see Pinning.cpp.
void addPins(const Attributor &A, const Version &V, SpaceEdits &Edits);

} // namespace attune

#endif
