#ifndef ATTUNE_TARGET_SPACE_H
#define ATTUNE_TARGET_SPACE_H

#include "llvm/ADT/StringRef.h"
#include "llvm/IR/DerivedTypes.h"

#include <array>
#include <cstdint>
#include <optional>

namespace llvm {
class Triple;
} // namespace llvm

namespace attune {

/// The spaces that we infer. Only NVPTX has `Cluster`: the shared memory of all
/// blocks in a cluster.
enum class Space : uint8_t { Global, Shared, Constant, Private, Cluster };

inline constexpr std::array AllSpaces = {Space::Global, Space::Shared,
                                         Space::Constant, Space::Private,
                                         Space::Cluster};

inline llvm::StringRef nameOf(Space S) {
  constexpr llvm::StringLiteral Names[] = {"global", "shared", "constant",
                                           "private", "cluster"};
  return Names[static_cast<size_t>(S)];
}

/// How a target numbers the spaces in its IR.
class SpaceNumbering {
public:
  /// \p Numbers are in the order of `AllSpaces`.
  constexpr SpaceNumbering(uint8_t Generic,
                           std::array<uint8_t, AllSpaces.size()> Numbers)
      : Generic(Generic), Numbers(Numbers) {}

  constexpr unsigned genericSpace() const { return Generic; }
  constexpr unsigned numberOf(Space S) const {
    return Numbers[static_cast<size_t>(S)];
  }

  /// Only a space that all targets have: AMDGPU's 7 is for buffers.
  std::optional<Space> spaceNumbered(unsigned Number) const {
    for (Space S : AllSpaces)
      if (numberOf(S) == Number && S != Space::Cluster)
        return S;
    return std::nullopt;
  }

  /// The space of a pointer type that we have narrowed to.
  Space spaceOfNarrow(const llvm::Type *Ty) const {
    return spaceNumbered(Ty->getPointerAddressSpace()).value_or(Space::Cluster);
  }

  /// Whether \p Ty, a pointer or a vector of them, is typed as in \p S.
  bool pointsTo(const llvm::Type *Ty, Space S) const {
    return Ty->getPointerAddressSpace() == numberOf(S);
  }

  /// Also true for a vector of generic pointers.
  bool isGenericPointer(const llvm::Type *Ty) const {
    return Ty->isPtrOrPtrVectorTy() && Ty->getPointerAddressSpace() == Generic;
  }

  bool isScalarGenericPointer(const llvm::Type *Ty) const {
    return Ty->isPointerTy() && isGenericPointer(Ty);
  }

private:
  uint8_t Generic;
  std::array<uint8_t, AllSpaces.size()> Numbers;
};

/// The numbering that AMDGPU and NVPTX share. Only code that runs for no other
/// target may name it: the rest asks `GpuTarget` or `numberingOf`.
inline constexpr SpaceNumbering NativeSpaces(0, {1, 3, 4, 5, 7});

/// For a target that is no GPU, `NativeSpaces`.
const SpaceNumbering &numberingOf(const llvm::Triple &Target);

} // namespace attune

#endif
