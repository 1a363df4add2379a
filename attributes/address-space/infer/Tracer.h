#ifndef ATTUNE_ADDRESS_SPACE_INFER_TRACER_H
#define ATTUNE_ADDRESS_SPACE_INFER_TRACER_H

#include "address-space/SpaceContext.h"
#include "address-space/infer/SpaceAttribute.h"

namespace attune {

/// The moves by which an attribute finds its inputs: back from a value to its
/// sources, or forward to its uses. Every path is made here, so this is also
/// where their number and length are bounded.
class Tracer {
protected:
  Tracer(Attributor &A, SpaceAttribute &Self)
      : A(A), Context(A.context<SpaceContext>()), Self(Self),
        In(Self.position().version()), Path(&Self.path()) {}

  void back(const Position &To, const Step *Along, Edge How = {});
  void back(const llvm::Value &To, const Step *Along, Edge How = {}) {
    back(Position::value(In, To), Along, How);
  }
  /// Takes a test of \p To into account.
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
  /// \p Along, for a pointer that lies \p Distance below its first one.
  const Step *rebased(const Step &Along, const Offsets &Distance);

  /// Where the slots of \p Slot, less \p Start, lie in a value of type \p Ty.
  Overlap overlap(const Step &Slot, llvm::Type *Ty,
                  const Offsets &Start = {}) const;
  /// Where the part of \p Aggregate at \p Indices starts.
  Offsets offsetIn(llvm::Type *Aggregate,
                   llvm::ArrayRef<unsigned> Indices) const;
  /// The same for a lane of a vector, or for any lane without an \p Index.
  /// Nothing if lanes are not whole bytes.
  std::optional<Offsets> offsetOfLane(llvm::Type *Vector,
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
