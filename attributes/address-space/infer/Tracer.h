#ifndef ATTUNE_ADDRESS_SPACE_INFER_TRACER_H
#define ATTUNE_ADDRESS_SPACE_INFER_TRACER_H

#include "address-space/SpaceContext.h"
#include "address-space/infer/SpaceAttribute.h"

namespace attune {

/// Adds an attribute's inputs: `back` queries AAPointerSpaces, for a value's
/// sources, and `forward` AAStoredThrough, for its uses. Every path is made
/// here, so this is also where their number and length are bounded.
class Tracer {
protected:
  Tracer(Attributor &A, SpaceAttribute &Self)
      : A(A), Context(A.context<SpaceContext>()), Self(Self),
        In(Self.position().version()), Path(&Self.path()) {}

  void back(const Position &To, const Step *Along, Edge How = {});
  void back(const llvm::Value &To, const Step *Along, Edge How = {}) {
    back(Position::value(In, To), Along, How);
  }
  /// Like `back`, but uses any space test that dominates \p To.
  void backToOperand(const Version &Of, const llvm::Use &To, const Step *Along,
                     Edge How = {});
  void forward(const Position &To, const Step *Along, Edge How = {});
  void forward(const llvm::Value &To, const Step *Along, Edge How = {}) {
    forward(Position::value(In, To), Along, How);
  }

  /// The path from \p Pointer, a scalar, to \p Slot and on.
  const Step *through(const llvm::Value &Pointer, const Step &Slot);
  /// The path from a value that holds \p Slot at \p At.
  const Step *holding(const Offsets &At, const Step &Slot);
  /// \p Along, restarted from a base \p Distance bytes below its first pointer.
  const Step *rebased(const Step &Along, const Offsets &Distance);

  /// How \p Slot overlaps a value of type \p Ty that lies at offset \p Start.
  Overlap overlap(const Step &Slot, llvm::Type *Ty,
                  const Offsets &Start = {}) const;
  /// The offset of the member of \p Aggregate at \p Indices.
  Offsets offsetIn(llvm::Type *Aggregate,
                   llvm::ArrayRef<unsigned> Indices) const;
  /// The offset of element \p Index of a vector; of any element if \p Index is
  /// null or variable. Nothing if elements are not whole bytes.
  std::optional<Offsets> offsetOfElement(llvm::Type *Vector,
                                         const llvm::Value *Index) const;

  void lose(const Reason &Why, const llvm::Value &Culprit) {
    Self.lose(Why, &Culprit);
  }

  Attributor &A;
  SpaceContext &Context;
  SpaceAttribute &Self;
  const Version *In;
  const Step *Path;

private:
  template <typename AA>
  void follow(const Position &To, const Step *Along, Edge How);
  template <typename AA>
  const Step *admit(const Position &To, const Step *Along);
  const Step *summarized(const Step &Along);
};

} // namespace attune

#endif
