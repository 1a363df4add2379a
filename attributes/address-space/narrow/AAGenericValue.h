// Most pointers survive the round trip: a cast to their space and back. One
// that may be null (on NVPTX) or out of bounds can fail it, so its narrow form
// is valid only as the address of an access.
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

/// Whether a value or result that fails the round trip can do without its
/// generic form. Its position is that of the pointer's AAPointerSpaces.
class AAGenericValue : public AbstractAttribute {
public:
  static constexpr char ID = 0;
  using AbstractAttribute::AbstractAttribute;

  /// Some use needs the generic value, so the pointer must not be retyped.
  bool isNeeded() const { return Needed; }
  /// The pointer may be out of bounds and no twin can compute it, so it must
  /// not be cast until it is accessed.
  bool mustCastAtUse() const { return CastAtUse; }

  void initialize(Attributor &A) override;
  Change update(Attributor &A, ChangedInputs Inputs) override;
  void giveUp(Attributor & /*A*/) override {
    Needed = CastAtUse = OutOfBounds = true;
  }
  void printState(llvm::raw_ostream &OS) const override {
    OS << (CastAtUse ? "cast at each use" : Needed ? "needed" : "not needed");
  }

private:
  void addUser(Attributor &A, const Position &User);
  void addUse(Attributor &A, const llvm::Use &U);
  void addSource(Attributor &A, const Position &Source);
  void addSource(Attributor &A, const Version &In, const llvm::Use &Source);
  void initializeResult(Attributor &A);
  void initializeValue(Attributor &A);
  void settle();

  bool Needed = false;
  bool CastAtUse = false;
  bool OutOfBounds = false;
};

} // namespace attune

#endif
