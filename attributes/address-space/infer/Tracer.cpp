#include "address-space/infer/Tracer.h"

#include "address-space/infer/AAPointerSpaces.h"
#include "address-space/infer/AAStoredThrough.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/DataLayout.h"

using namespace llvm;

namespace attune {

/// Beyond this many paths from one value, its fields share one summary.
constexpr unsigned MaxExactPaths = 64;
/// Beyond this many, or this length, what a path leads to is unknown.
constexpr unsigned MaxPaths = 128;
constexpr unsigned MaxPathLength = 8;

namespace {
/// Stands in for all paths from one position that are not followed.
struct AATooManyPaths : SpaceAttribute {
  static constexpr char ID = 0;
  using SpaceAttribute::SpaceAttribute;

  void initialize(Attributor & /*A*/) override {
    lose(cause::TooManyPaths, position().subject());
  }
};
} // namespace

const Step *Tracer::summarized(const Step &Along) {
  Step Summary = Along;
  Summary.At = Along.At.widened();
  Summary.Tag = nullptr;
  Summary.Next = Along.Next ? summarized(*Along.Next) : nullptr;
  return Context.Paths.get(Summary);
}

/// The path to query in place of \p Along, or null if the limits allow none.
///
/// A summary has more offsets and no type tags, so it names every slot that
/// \p Along names, and its spaces include theirs. There are few summaries, so
/// most of them exist already. Paths are made only in `initialize`, whose order
/// is fixed, so the limits cut the same paths whatever the order of updates.
template <typename AA>
const Step *Tracer::admit(const Position &To, const Step *Along) {
  auto Exists = [&] { return A.lookup<AA>(To.withDetail(Along)); };
  bool IsPointerItself = !Along->Next && Along->At == Offsets();
  if (IsPointerItself || Exists())
    return Along;
  unsigned &Count = Context.pathsFrom<AA>(To);
  if (Count >= MaxExactPaths) {
    // The first step of a deep path picks the pointer, and stays exact.
    Along = Along->Next
                ? Context.Paths.get({Along->At, Along->Width, Want::Stores,
                                     nullptr, summarized(*Along->Next)})
                : summarized(*Along);
    if (Exists())
      return Along;
  }
  if (Count >= MaxPaths || Along->length() > MaxPathLength)
    return nullptr;
  ++Count;
  return Along;
}

template <typename AA>
void Tracer::follow(const Position &To, const Step *Along, Edge How) {
  if (const Step *Admitted = admit<AA>(To, Along))
    A.query<AA>(To.withDetail(Admitted), How.label());
  else // An input that is unknown, which the reader treats as any other.
    A.query<AATooManyPaths>(To, How.label());
}

void Tracer::back(const Position &To, const Step *Along, Edge How) {
  follow<AAPointerSpaces>(To, Along, How);
}

void Tracer::forward(const Position &To, const Step *Along, Edge How) {
  follow<AAStoredThrough>(To, Along, How);
}

void Tracer::backToOperand(const Version &Of, const Use &To, const Step *Along,
                           Edge How) {
  if (Context.Target.isGenericPointer(To->getType()) &&
      Along == Context.pathTo(*To))
    A.query<AAPointerSpaces>(Context.positionOf(Of, To), How.label());
  else
    back(Position::value(&Of, *To), Along, How);
}

const Step *Tracer::through(const Value &Pointer, const Step &Slot) {
  uint8_t Width = Context.Layout.getPointerTypeSize(Pointer.getType());
  return Context.Paths.get(
      {Offsets(), Width, Want::Stores, nullptr, Context.Paths.get(Slot)});
}

const Step *Tracer::holding(const Offsets &At, const Step &Slot) {
  return Context.Paths.get({At, Slot.Width, Want::Stores, nullptr, Slot.Next});
}

const Step *Tracer::rebased(const Step &Along, const Offsets &Distance) {
  Step Slot = *Along.Next;
  Slot.At = Slot.At + Distance;
  Step First = Along;
  First.Next = Context.Paths.get(Slot);
  return Context.Paths.get(First);
}

Overlap Tracer::overlap(const Step &Slot, Type *Ty,
                        const Offsets &Start) const {
  TypeSize Size = Context.Layout.getTypeStoreSize(Ty);
  // A scalable type gets a huge odd size, which makes any slot in reach `Torn`.
  return {Slot.At - Start, Slot.Width,
          Size.isScalable() ? Offsets::Far + 1 : Size.getFixedValue()};
}

Offsets Tracer::offsetIn(Type *Aggregate, ArrayRef<unsigned> Indices) const {
  if (Aggregate->isScalableTy())
    return Offsets::any();
  uint64_t Offset = 0;
  for (unsigned Index : Indices) {
    if (auto *Struct = dyn_cast<StructType>(Aggregate)) {
      Offset += Context.Layout.getStructLayout(Struct)->getElementOffset(Index);
      Aggregate = Struct->getElementType(Index);
    } else {
      Aggregate = Aggregate->getArrayElementType();
      Offset += Index * Context.Layout.getTypeAllocSize(Aggregate);
    }
  }
  return Offsets::exactly(Offset);
}

std::optional<Offsets> Tracer::offsetOfElement(Type *Vector,
                                               const Value *Index) const {
  const auto *Fixed = dyn_cast<FixedVectorType>(Vector);
  Type *Lane = Vector->getScalarType();
  if (!Fixed || !Context.Layout.typeSizeEqualsStoreSize(Lane))
    return std::nullopt;
  int64_t Size = Context.Layout.getTypeStoreSize(Lane);
  int64_t Last = Fixed->getNumElements() - 1;
  if (const auto *Number = dyn_cast_or_null<ConstantInt>(Index))
    return Offsets::exactly(Size * Number->getLimitedValue(Last));
  return Offsets::multiplesOf(Size, 0, Size * Last);
}

} // namespace attune
