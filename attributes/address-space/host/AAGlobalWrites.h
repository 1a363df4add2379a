// Which writes to global memory may come before a load? Those that the same
// lane makes on some path from the start of the launch, in callers and callees
// too. Once that lane may have synchronized, all writes of the launch count.
//
//   store float 0.0, ptr addrspace(1) %out, !tbaa !float
//   %p = load ptr, ptr addrspace(1) %table, !tbaa !ptr    ; only that store
//   call void @llvm.amdgcn.s.barrier()
//   %q = load ptr, ptr addrspace(1) %table, !tbaa !ptr    ; all writes
//
// None of them matters until one *publishes*: it may store the address of
// shared or private memory, in any form. Without that, global memory holds only
// global pointers, whoever wrote them.
//
// The state is that bit, and a set of classes from
// `SpaceContext::WriteClasses`. The set starts empty, and past `MaxClasses`
// becomes "any write".

#ifndef ATTUNE_ADDRESS_SPACE_HOST_AAGLOBALWRITES_H
#define ATTUNE_ADDRESS_SPACE_HOST_AAGLOBALWRITES_H

#include "attune/AbstractAttribute.h"

#include "llvm/ADT/SmallVector.h"

namespace llvm {
class Instruction;
} // namespace llvm

namespace attune {

class SpaceContext;

/// The writes to global memory that one part of a launch may make, and whether
/// that part may synchronize with other lanes.
class AAGlobalWrites : public AbstractAttribute {
public:
  static constexpr char ID = 0;
  using AbstractAttribute::AbstractAttribute;

  /// What one lane may do from the start of the launch until \p I.
  static Position before(const Version &In, const llvm::Instruction &I);
  /// What any lane may do in any launch that runs \p V.
  static Position launchOf(const Version &V);

  bool maySynchronize() const { return Synchronizes; }
  bool mayPublish() const { return Publishes; }
  /// For remarks: an instruction that publishes here rather than in an input,
  /// or the function if its unknown callers may. Null if there is neither.
  const llvm::Value *ownPublisher(const Attributor &A) const;
  /// Whether a write may put a pointer that is not global at \p Address.
  bool mayChange(SpaceContext &Context, const llvm::Use &Address) const;

  void initialize(Attributor &A) override;
  Change update(Attributor &A, ChangedInputs Inputs) override;
  void giveUp(Attributor &A) override;
  void printState(llvm::raw_ostream &OS) const override;
  void printDetail(llvm::raw_ostream &OS) const override;

private:
  void addUntil(Attributor &A, const llvm::Instruction &End);
  void addCallers(Attributor &A, bool WholeLaunch);
  void addEffectsOf(Attributor &A, const llvm::Instruction &I);
  void addWrite(Attributor &A, const llvm::Use &Address);
  void addClass(unsigned Number);
  void addUnknownCode();
  bool writesAnything() const;
  bool isWorst() const { return Publishes && writesAnything(); }

  /// Sorted indices into `SpaceContext::WriteClasses`.
  llvm::SmallVector<unsigned, 2> Classes;
  bool Synchronizes = false;
  bool Publishes = false;
};

} // namespace attune

#endif
