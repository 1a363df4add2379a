// The generator's type system. A well-typed program has no undefined behaviour
// whichever way its branches go: it never follows a null or dangling pointer,
// leaves an object, writes constant memory or touches another lane's data.

#ifndef ATTUNE_DIFFERENTIAL_GENERATOR_TYPES_H
#define ATTUNE_DIFFERENTIAL_GENERATOR_TYPES_H

#include "generator/Dialect.h"

#include "llvm/ADT/SmallVector.h"

#include <deque>

namespace llvm {
class LLVMContext;
class StructType;
class Type;
} // namespace llvm

namespace attune::fuzz {

/// The size of a buffer of data, in 32-bit words.
constexpr unsigned BufferWords = 4;
/// Invisible to a 32-bit pointer.
constexpr int64_t SkewUnit = int64_t{1} << 32;

class SpaceSet {
public:
  SpaceSet() = default;
  SpaceSet(Space S) : Bits(1U << numberOf(S)) {}

  bool has(Space S) const { return includes(S); }
  bool includes(SpaceSet Other) const { return (Other.Bits & ~Bits) == 0; }
  bool empty() const { return Bits == 0; }
  void add(SpaceSet Other) { Bits |= Other.Bits; }
  void remove(SpaceSet Other) { Bits &= ~Other.Bits; }
  llvm::SmallVector<Space, 4> members() const;
  bool operator==(const SpaceSet &) const = default;

private:
  unsigned Bits = 0;
};

/// For how long a pointer is valid, longest first. What a record holds is valid
/// for as long as the record.
enum class Life : uint8_t { Lane, Caller, Frame };

struct Shape;

/// What is known of a pointer, or asked of it.
struct Kind {
  SpaceSet Spaces;
  /// The record that it points to, or null for data.
  const Shape *Pointee = nullptr;
  /// The words of data from the pointer on.
  unsigned Room = 1;
  bool Writable = false;
  bool Nullable = false;
  /// The bytes to subtract before it is tested for null or followed.
  int64_t Skew = 0;
  Life Lasts = Life::Frame;
  /// It surely points to a variable of the running call.
  bool OwnFrame = false;
  /// Its space in the IR of a field or parameter. Elsewhere it is generic.
  Space Typed = Space::Generic;

  Life life() const { return Spaces.has(Space::Private) ? Lasts : Life::Lane; }
  bool fits(const Kind &Wanted) const;

  Kind lasting(Life L) const;
  Kind within(SpaceSet Others) const;
  Kind skewedBy(int64_t Bytes) const;
  /// The kind of a pointer to a part of what this one points to, or the
  /// reverse.
  Kind pointingTo(const Shape *Record, unsigned Words = 1) const;
};

/// A member of a record: an array, unless Count is 1.
struct Field {
  enum Form : uint8_t { Data, Pointer, Record };
  Form Holds = Data;
  unsigned Count = 1;
  Kind Target = {};
  const Shape *Nested = nullptr;
};

struct Shape {
  llvm::SmallVector<Field, 4> Fields;
  llvm::StructType *Type = nullptr;
  /// The pointers in it, also those of nested records.
  llvm::SmallVector<Kind, 4> Pointers;
  /// It can be filled before a launch, the same for all lanes.
  bool Static = true;
};

/// The kinds and shapes of one program. They are few, so that values made for
/// one purpose often serve another.
class Types {
public:
  Types(llvm::LLVMContext &Context, const Dialect &Uses, Random &Rng);

  Kind anyKind();
  /// A pointer to \p Record, in spaces that can hold one.
  Kind pointerTo(const Shape &Record);
  /// \p K, perhaps with one more space.
  Kind widened(Kind K);
  /// \p K as a field or parameter, perhaps typed with its space.
  Kind declared(Kind K);
  /// Whether a cast to the space of \p K is sure to be right.
  bool hasOneSpace(const Kind &K) const;
  bool canMask(const Kind &K) const;

  const Shape &anyShape();
  const Shape &staticShape();
  /// A shape with a field that can stand in for \p Wanted, and that field's
  /// number. The shape is null if there are too many already.
  std::pair<const Shape *, unsigned> holderOf(const Field &Wanted);

  llvm::Type *typeOf(const Kind &K) const;
  llvm::Type *elementTypeOf(const Field &F) const;

private:
  Space anySpace();
  SpaceSet anySpaces();
  Kind newDataKind();
  Field anyField();
  const Shape &addShape(llvm::SmallVector<Field, 4> Fields);
  bool isStatic(const Kind &K) const;

  llvm::LLVMContext &Context;
  const Dialect &Uses;
  Random &Rng;
  llvm::SmallVector<Kind, 4> DataKinds;
  std::deque<Shape> Shapes;
};

} // namespace attune::fuzz

#endif
