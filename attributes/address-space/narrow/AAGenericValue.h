// Most pointers can be cast to their space and back without harm. A lossy one
// cannot: it may be null on NVPTX, or lie outside its object. Its narrow form
// is good for accesses only.
//
//   %far  = getelementptr i8, ptr %shared, i64 %huge
//   %near = getelementptr i8, ptr %far, i64 %minus.huge
//   store i32 0, ptr %near          ; fine with twins of both GEPs
//   call void @print(ptr %far)      ; needs the generic value

#ifndef ATTUNE_ADDRESS_SPACE_NARROW_AAGENERICVALUE_H
#define ATTUNE_ADDRESS_SPACE_NARROW_AAGENERICVALUE_H

#include "attune/AbstractAttribute.h"

#include "llvm/Support/raw_ostream.h"

namespace attune {

/// What stands against the narrow form of a lossy value or result. Its position
/// is that of the pointer's AAPointerSpaces.
class AAGenericValue : public AbstractAttribute {
public:
  static constexpr char ID = 0;
  using AbstractAttribute::AbstractAttribute;

  /// Something needs the generic value, so it must be passed as it is.
  bool isNeeded() const { return Observed; }
  /// It may be outside its space, and no twin can compute it. It must not be
  /// cast until it is accessed.
  bool mustCastAtUse() const { return CastAtUse; }

  void initialize(Attributor &A) override;
  Change update(Attributor &A, ChangedInputs Inputs) override;
  void giveUp(Attributor & /*A*/) override {
    Observed = CastAtUse = OutOfBounds = true;
  }
  void printState(llvm::raw_ostream &OS) const override {
    OS << (CastAtUse ? "cast at each use" : Observed ? "needed" : "not needed");
  }

private:
  void addUser(Attributor &A, const Position &User);
  void addUse(Attributor &A, const llvm::Use &U);
  void addSource(Attributor &A, const Position &Source);
  void addSource(Attributor &A, const Version &In, const llvm::Use &Source);
  void initializeResult(Attributor &A);
  void initializeValue(Attributor &A);
  void settle();

  bool Observed = false;
  bool CastAtUse = false;
  bool OutOfBounds = false;
};

} // namespace attune

#endif
