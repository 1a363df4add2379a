#ifndef ATTUNE_TARGET_SPACE_H
#define ATTUNE_TARGET_SPACE_H

#include "llvm/ADT/StringRef.h"
#include "llvm/IR/DerivedTypes.h"
#include "llvm/Support/ErrorHandling.h"

#include <array>
#include <cstdint>
#include <optional>

namespace attune {

/// The spaces that we infer. AMDGPU and NVPTX number them alike, but only NVPTX
/// has `Cluster`: the shared memory of all blocks in a cluster.
enum class Space : uint8_t {
  Global = 1,
  Shared = 3,
  Constant = 4,
  Private = 5,
  Cluster = 7
};

inline constexpr unsigned GenericSpace = 0;

inline constexpr std::array AllSpaces = {Space::Global, Space::Shared,
                                         Space::Constant, Space::Private,
                                         Space::Cluster};

constexpr unsigned numberOf(Space S) { return static_cast<unsigned>(S); }

/// Only a space that both targets have: AMDGPU's 7 is for buffers.
inline std::optional<Space> spaceNumbered(unsigned Number) {
  for (Space S : AllSpaces)
    if (numberOf(S) == Number && S != Space::Cluster)
      return S;
  return std::nullopt;
}

/// The space of a pointer type that we have narrowed to.
inline Space spaceOfNarrow(const llvm::Type *Ty) {
  return static_cast<Space>(Ty->getPointerAddressSpace());
}

inline llvm::StringRef nameOf(Space S) {
  constexpr llvm::StringLiteral Names[] = {
      "", "global", "", "shared", "constant", "private", "", "cluster"};
  return Names[numberOf(S)];
}

/// Also true for a vector of generic pointers.
inline bool isGenericPointer(const llvm::Type *Ty) {
  return Ty->isPtrOrPtrVectorTy() &&
         Ty->getPointerAddressSpace() == GenericSpace;
}

inline bool isScalarGenericPointer(const llvm::Type *Ty) {
  return Ty->isPointerTy() && isGenericPointer(Ty);
}

} // namespace attune

#endif
