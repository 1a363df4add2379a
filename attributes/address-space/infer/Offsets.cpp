#include "address-space/infer/Offsets.h"

#include "ir/Derivation.h"
#include "ir/Releases.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/IR/Operator.h"

#include <numeric>

using namespace llvm;

namespace attune {

/// A power of two, so that remainders by it survive a wrap of the address.
constexpr int64_t SlotAlignment = 8;
/// Sums of offsets below this become unbounded (`Far`) before they can wrap.
constexpr int64_t Near = 1 << 16;

Offsets::Offsets(int64_t First, int64_t Last, int64_t Distance,
                 int64_t Member) {
  if (First >= Far || Last <= -Far || Distance >= Far) {
    First = -Far;
    Last = Far;
    Distance = std::gcd(Distance, SlotAlignment);
  }
  if (Distance) {
    Member = mod(Member, Distance);
    First = First <= -Far ? -Far : First + mod(Member - First, Distance);
    Last = Last >= Far ? Far : Last - mod(Last - Member, Distance);
  }
  // Rounding must not push a finite bound past `Far`, which means unbounded.
  if (First >= Far)
    First -= Distance;
  if (Last <= -Far)
    Last += Distance;
  Low = First;
  High = Last;
  Stride = First == Last ? 0 : Distance;
  Phase = First == Last ? First : Member;
}

Offsets Offsets::exactly(int64_t Offset) { return {Offset, Offset, 0, Offset}; }

Offsets Offsets::multiplesOf(int64_t Stride, int64_t Low, int64_t High) {
  return Stride ? Offsets(Low, High, Stride, 0) : Offsets();
}

Offsets Offsets::operator+(const Offsets &Other) const {
  return {Low == -Far || Other.Low == -Far
              ? -Far
              : static_cast<int64_t>(Low) + Other.Low,
          High == Far || Other.High == Far
              ? Far
              : static_cast<int64_t>(High) + Other.High,
          std::gcd(Stride, Other.Stride),
          static_cast<int64_t>(Phase) + Other.Phase};
}

Offsets Offsets::repeated(bool MayWrap) const {
  int64_t Unit = std::gcd(Stride, Phase);
  if (MayWrap)
    return multiplesOf(Unit & -Unit);
  return multiplesOf(Unit, Low < 0 ? -Far : 0, High > 0 ? Far : 0);
}

Offsets Offsets::widened() const {
  return {-Far, Far, std::gcd<int64_t>(Stride, SlotAlignment), Phase};
}

std::optional<Offsets> Offsets::within(int64_t First, int64_t Last) const {
  if (isExact())
    return First <= Low && Low <= Last ? std::optional(*this) : std::nullopt;
  First = std::max<int64_t>(First, Low);
  Last = std::min<int64_t>(Last, High);
  int64_t ToMember = Stride ? mod(Phase - First, Stride) : 0;
  if (Last < Far && First > -Far && First + ToMember > Last)
    return std::nullopt;
  return Offsets(First, Last, Stride, Phase);
}

/// All multiples of the lowest bit of \p Factor, in wrapping arithmetic.
static Offsets wrappingMultiplesOf(const APInt &Factor) {
  return Offsets::multiplesOf(1 << std::min(Factor.countr_zero(), 16U));
}

static Offsets scaledIndex(const Value &Index, const APInt &Scale,
                           GEPNoWrapFlags Flags, const DataLayout &Layout) {
  if (!Scale.ult(Offsets::Far))
    return wrappingMultiplesOf(Scale);
  KnownBits Known = knownBitsOf(Index, Layout);
  if (Known.hasConflict())
    Known.resetAll();
  ConstantRange Range =
      signedRangeOf(Index, Layout)
          .intersectWith(ConstantRange::fromKnownBits(Known, true),
                         ConstantRange::Signed);
  int64_t Size = Scale.getZExtValue();
  int64_t Stride = Size << std::min(Known.countMinTrailingZeros(), 8U);
  auto Scaled = [&](const APInt &Bound, int64_t None) {
    return !Range.isEmptySet() && Bound.isSignedIntN(30)
               ? Bound.getSExtValue() * Size
               : None;
  };
  int64_t Low = Scaled(Range.getSignedMin(), -Offsets::Far);
  int64_t High = Scaled(Range.getSignedMax(), Offsets::Far);

  if (!Flags.hasNoUnsignedSignedWrap() && (Low <= -Near || High >= Near))
    return wrappingMultiplesOf(APInt(64, Stride));
  if (Flags.hasNoUnsignedSignedWrap() && Flags.hasNoUnsignedWrap() && High >= 0)
    Low = std::max<int64_t>(Low, 0);
  // Rounding `Low` down to a multiple keeps the set non-empty.
  return Offsets::multiplesOf(Stride, Low - mod(Low, Stride), High);
}

Offsets Offsets::addedBy(const GEPOperator &GEP, const ConstantInt &Index,
                         const DataLayout &Layout) {
  unsigned Width = Layout.getIndexTypeSizeInBits(GEP.getType());
  SmallMapVector<Value *, APInt, 4> Scaled;
  APInt Sum(Width, 0);
  if (!GEP.collectOffset(Layout, Width, Scaled, Sum))
    return any();
  for (const APInt &Scale : make_second_range(Scaled))
    Sum += Scale * Index.getValue().sextOrTrunc(Width);
  return Sum.isSignedIntN(30) ? exactly(Sum.getSExtValue()) : any();
}

Offsets Offsets::addedBy(const GEPOperator &GEP, const DataLayout &Layout) {
  unsigned Bits = Layout.getIndexSizeInBits(GEP.getPointerAddressSpace());
  SmallMapVector<Value *, APInt, 4> Variable;
  APInt Constant(Bits, 0);
  if (GEP.getType()->isVectorTy() ||
      !GEP.collectOffset(Layout, Bits, Variable, Constant))
    return any();

  int64_t Limit = GEP.hasNoUnsignedSignedWrap() ? Far : Near;
  Offsets Sum = Constant.abs().ult(Limit) ? exactly(Constant.getSExtValue())
                                          : wrappingMultiplesOf(Constant);
  for (const auto &[Index, Scale] : Variable)
    if (!Scale.isZero())
      Sum = Sum + scaledIndex(*Index, Scale, GEP.getNoWrapFlags(), Layout);
  return Sum;
}

Overlap::Overlap(const Offsets &Slots, int64_t Width, uint64_t Size) {
  if (Size >= Offsets::Far) {
    Inside = Slots.within(0, Offsets::Far);
    Torn = Slots.within(1 - Width, Offsets::Far) &&
           (!Slots.areMultiplesOf(Width) || Size % Width);
    return;
  }
  auto End = static_cast<int64_t>(Size);
  Inside = Slots.within(0, End - Width);
  Torn = End && (Slots.within(1 - Width, -1) ||
                 Slots.within(std::max<int64_t>(0, End - Width + 1), End - 1));
}

} // namespace attune
