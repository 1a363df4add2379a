#ifndef ATTUNE_OUT_ARGUMENT_USAGE_FIELDS_H
#define ATTUNE_OUT_ARGUMENT_USAGE_FIELDS_H

#include "out-argument/Conversion.h"
#include "out-argument/Reasons.h"

#include "llvm/IR/DataLayout.h"

#include <bitset>

namespace llvm {
class Argument;
class MemCpyInst;
} // namespace llvm

namespace attune {

struct CallRegisters;

/// A set of byte offsets from a pointer, within the window [Lowest, End).
class Bytes {
public:
  static constexpr int64_t Lowest = -64;
  static constexpr int64_t End = 192;

  static bool canHold(int64_t Offset, uint64_t Size) {
    return Offset >= Lowest && Offset < End &&
           Size <= static_cast<uint64_t>(End - Offset);
  }
  static Bytes all() { return range(Lowest, End - Lowest); }
  static Bytes range(int64_t Offset, uint64_t Size) {
    return Bytes(~Mask() >> (End - Lowest - Size) << (Offset - Lowest));
  }

  Bytes() = default;
  bool empty() const { return Bits.none(); }
  size_t size() const { return Bits.count(); }
  /// What lands outside the window is lost.
  Bytes movedBy(int64_t Distance) const {
    return Bytes(Distance >= 0 ? Bits << Distance : Bits >> -Distance);
  }
  Bytes operator|(const Bytes &Other) const { return Bytes(Bits | Other.Bits); }
  Bytes operator&(const Bytes &Other) const { return Bytes(Bits & Other.Bits); }
  Bytes operator-(const Bytes &Other) const {
    return Bytes(Bits & ~Other.Bits);
  }
  bool operator==(const Bytes &) const = default;

private:
  using Mask = std::bitset<End - Lowest>;
  explicit Bytes(const Mask &Bits) : Bits(Bits) {}
  Mask Bits;
};

/// The offsets, sizes and types of the accesses through a pointer.
class Shape {
public:
  /// More than could ever fit in registers, even if they overlap a little.
  static constexpr size_t MaxParts = 96;

  struct Part {
    int64_t Offset;
    uint64_t Size;
    /// A scalar or a vector, or null for a memset or an untyped copy.
    llvm::Type *Ty;
    llvm::Align Alignment;

    bool overlaps(int64_t From, uint64_t Length) const {
      return Offset < From + static_cast<int64_t>(Length) &&
             From < Offset + static_cast<int64_t>(Size);
    }
  };

  /// Returns whether that changed anything.
  bool add(const Part &New);
  llvm::ArrayRef<Part> parts() const { return Parts; }

  /// Partitions the bytes into fields, so that each access covers whole fields.
  Objection cutIntoFields(const Bytes &In, const Bytes &Out,
                          const llvm::DataLayout &Layout,
                          llvm::LLVMContext &Context,
                          llvm::SmallVectorImpl<OutputField> &Fields) const;

private:
  llvm::SmallVector<Part, 0> Parts;
};

/// Flattens \p Ty at \p Offset into the scalars and vectors that overlap the
/// \p Size bytes at \p From. False if anything else, such as a union, is there.
bool collectParts(llvm::Type *Ty, int64_t Offset, int64_t From, uint64_t Size,
                  const llvm::DataLayout &Layout,
                  llvm::SmallVectorImpl<Shape::Part> &Parts);

/// One vector access moves this much.
constexpr uint64_t MaxNarrowBytes = 16;

uint64_t sizeOf(llvm::ArrayRef<OutputField> Fields,
                const llvm::DataLayout &Layout);

/// Whether the back end can pass \p Fields to and from \p F.
bool canPass(llvm::ArrayRef<OutputField> Fields, const llvm::Function &F);

/// Takes from \p Free the registers that \p Fields need in place of \p Param.
/// Returns false, and changes nothing, if more would go on the stack.
bool convertWithin(CallRegisters &Free, const llvm::Argument &Param,
                   llvm::ArrayRef<OutputField> Fields);

/// The values that the variable at \p Address declares in its next \p Size
/// bytes. Empty unless that gives every byte a type.
llvm::SmallVector<Shape::Part> declaredPartsOf(const llvm::Value &Address,
                                               uint64_t Size,
                                               const llvm::DataLayout &Layout);

/// The values that make up the \p Size bytes of \p Copy, from offset 0. Empty
/// unless every byte has a declared type: copying them as integers could lose a
/// pointer's provenance or spread poison.
llvm::SmallVector<Shape::Part> partsCopiedBy(const llvm::MemCpyInst &Copy,
                                             uint64_t Size);

} // namespace attune

#endif
