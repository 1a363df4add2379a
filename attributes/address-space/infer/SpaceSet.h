#ifndef ATTUNE_ADDRESS_SPACE_INFER_SPACESET_H
#define ATTUNE_ADDRESS_SPACE_INFER_SPACESET_H

#include "target/GpuTarget.h"

#include "llvm/ADT/StringExtras.h"

#include <string>

namespace attune {

/// Where a generic pointer may point, and what else its value may be. The empty
/// set is the optimistic state: no execution gives the pointer a value.
class SpaceSet {
public:
  enum Member : uint16_t {
    Global = 1 << static_cast<int>(Space::Global),
    Shared = 1 << static_cast<int>(Space::Shared),
    Constant = 1 << static_cast<int>(Space::Constant),
    Private = 1 << static_cast<int>(Space::Private),
    Cluster = 1 << static_cast<int>(Space::Cluster),
    /// It has a source that we cannot see.
    Unknown = 1 << 5,
    /// It has a source in a space that we do not infer, such as code.
    Elsewhere = 1 << 6,
    Null = 1 << 7,
    /// It may be out of bounds of its object, and so outside the object's
    /// space. It must be back in bounds when it is accessed.
    OutOfBounds = 1 << 8,
    /// It is in memory that other data could overwrite, were it not for TBAA.
    Punned = 1 << 9,
    /// It is `OutOfBounds` by what may be the distance to another space. As an
    /// integer it may then be the address of any object.
    Adrift = 1 << 10,
  };

  SpaceSet() = default;
  SpaceSet(Member One) : Bits(One) {}
  SpaceSet(Space S) : Bits(memberFor(S)) {}

  static Member memberFor(Space S) {
    return static_cast<Member>(1 << static_cast<int>(S));
  }
  /// Those that a space test tells apart. `Cluster` overlaps `Shared`.
  static SpaceSet disjointSpaces() {
    return fromBits(Global | Shared | Constant | Private);
  }
  static SpaceSet everySpace() { return disjointSpaces() | Cluster; }
  static SpaceSet adrift() { return fromBits(OutOfBounds | Adrift); }
  static SpaceSet hostPointer() { return fromBits(Global | Null); }

  bool has(SpaceSet Any) const { return Bits & Any.Bits; }
  SpaceSet operator|(SpaceSet Other) const {
    return fromBits(Bits | Other.Bits);
  }
  SpaceSet operator&(SpaceSet Other) const {
    return fromBits(Bits & Other.Bits);
  }
  SpaceSet operator-(SpaceSet Other) const {
    return fromBits(Bits & ~Other.Bits);
  }
  SpaceSet &operator|=(SpaceSet Other) { return *this = *this | Other; }
  bool operator==(const SpaceSet &) const = default;

  /// Whether its members name every space that it may point to.
  bool isKnown() const { return !(Bits & (Unknown | Elsewhere)); }
  /// Whether any access through it is undefined.
  bool pointsNowhere() const { return isKnown() && !has(everySpace()); }

  /// The one space in which every access through it can be made.
  std::optional<Space> onlySpace(const GpuTarget &Target) const {
    switch (Bits & ~(Null | OutOfBounds | Punned | Adrift)) {
    case Global:
      return Space::Global;
    case Shared:
      return Space::Shared;
    case Constant:
      return Space::Constant;
    case Private:
      return Space::Private;
    case Cluster:
      return Space::Cluster;
    case Global | Constant:
      if (Target.constantIsGlobal())
        return Space::Global;
      return std::nullopt;
    default:
      return std::nullopt;
    }
  }

  bool isAmbiguous(const GpuTarget &Target) const {
    return !pointsNowhere() && !onlySpace(Target);
  }

  /// Whether a cast to its only space and back may give another value.
  bool failsRoundTrip(const GpuTarget &Target) const {
    std::optional<Space> S = onlySpace(Target);
    return S && !Target.hasGenericBits(*S) &&
           (has(OutOfBounds) || (has(Null) && !Target.castsKeepNull()));
  }

  std::string str() const {
    llvm::SmallVector<llvm::StringRef> Words;
    for (Space S : AllSpaces)
      if (has(S))
        Words.push_back(nameOf(S));
    for (auto [One, Word] : {std::pair{Unknown, "unknown"},
                             {Elsewhere, "elsewhere"},
                             {Null, "null"},
                             {OutOfBounds, "out of bounds"},
                             {Punned, "punned"}})
      if (has(One))
        Words.push_back(Word);
    return "{" + llvm::join(Words, ", ") + "}";
  }

private:
  static SpaceSet fromBits(unsigned Bits) { return static_cast<Member>(Bits); }

  uint16_t Bits = 0;
};

} // namespace attune

#endif
