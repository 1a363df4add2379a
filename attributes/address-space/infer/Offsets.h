#ifndef ATTUNE_ADDRESS_SPACE_INFER_OFFSETS_H
#define ATTUNE_ADDRESS_SPACE_INFER_OFFSETS_H

#include "llvm/ADT/FoldingSet.h"

#include <cstdint>
#include <optional>
#include <string>

namespace llvm {
class ConstantInt;
class DataLayout;
class GEPOperator;
} // namespace llvm

namespace attune {

/// A non-empty strided interval of byte offsets. One field of an array's
/// elements is such a set, disjoint from the other fields.
class Offsets {
public:
  /// A bound of this magnitude means unbounded.
  static constexpr int64_t Far = 1 << 30;

  /// Just zero.
  Offsets() = default;
  static Offsets exactly(int64_t Offset);
  static Offsets multiplesOf(int64_t Stride, int64_t Low = -Far,
                             int64_t High = Far);
  static Offsets any() { return multiplesOf(1); }
  static Offsets addedBy(const llvm::GEPOperator &GEP,
                         const llvm::DataLayout &Layout);
  /// The same, if the one variable index of \p GEP is \p Index.
  static Offsets addedBy(const llvm::GEPOperator &GEP,
                         const llvm::ConstantInt &Index,
                         const llvm::DataLayout &Layout);

  Offsets operator+(const Offsets &Other) const;
  Offsets operator-() const { return {-High, -Low, Stride, -Phase}; }
  Offsets operator-(const Offsets &Other) const { return *this + -Other; }
  /// The sums of any number of members. If they \p MayWrap around the address
  /// space, only their low bits are known.
  Offsets repeated(bool MayWrap) const;
  /// An unbounded superset that keeps only the offsets' alignment.
  Offsets widened() const;
  std::optional<Offsets> within(int64_t First, int64_t Last) const;

  bool isExact() const { return Stride == 0; }
  bool areMultiplesOf(int64_t Unit) const {
    return Stride % Unit == 0 && Phase % Unit == 0;
  }

  bool operator==(const Offsets &) const = default;
  std::string str() const {
    return std::to_string(Phase) +
           (Stride ? "+" + std::to_string(Stride) + "n" : "");
  }
  void addTo(llvm::FoldingSetNodeID &ID) const {
    for (int32_t Part : {Low, High, Stride, Phase})
      ID.AddInteger(Part);
  }

private:
  Offsets(int64_t First, int64_t Last, int64_t Distance, int64_t Member);

  int32_t Low = 0;
  int32_t High = 0;
  /// Zero if there is one member.
  int32_t Stride = 0;
  /// Each member's remainder by the stride, or the one member.
  int32_t Phase = 0;
};

/// How pointer slots lie relative to the bytes of an access or a value.
struct Overlap {
  /// For slots of \p Width bytes at \p Slots, and the bytes below \p Size.
  Overlap(const Offsets &Slots, int64_t Width, uint64_t Size);

  bool isNone() const { return !Inside && !Torn; }

  /// The slots that lie wholly in those bytes.
  std::optional<Offsets> Inside;
  /// Some slot may lie only partly in those bytes.
  bool Torn;
};

} // namespace attune

#endif
