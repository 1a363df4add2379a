// An address moves up and down within its arena, and at times out of it. So the
// same steps in another order often leave the arena, where these do not.

#include "generator/wave/WaveWriter.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune::fuzz {
namespace {

/// The most that one variable index adds to an address.
constexpr int64_t LongestStep = 400;

} // namespace

struct WaveWriter::Walk {
  Value *Arena;
  Value *Pointer;
  /// Whether the arena is known to be one that may be read.
  bool Readable;
  /// The bounds of the pointer's offset in the arena.
  int64_t Least = 0;
  int64_t Most = 0;
  Align Alignment = Align(4);
  /// What holds of the GEP that is being made.
  bool InBounds = true;
  bool GoesUp = true;

  bool isInside() const { return Least >= 0 && Most <= ArenaBytes; }

  /// By \p From to \p To times \p Stride bytes.
  void move(int64_t From, int64_t To, int64_t Stride) {
    InBounds &= isInside();
    Least += From * Stride;
    Most += To * Stride;
    InBounds &= isInside();
    GoesUp &= From >= 0;
    Alignment = commonAlignment(Alignment, Stride);
  }
};

WaveWriter::Walk WaveWriter::startWalk() {
  auto Generic = [&](Value *V) {
    return B.CreateAddrSpaceCast(V, B.getPtrTy());
  };
  auto AtStartOf = [&](Value *Arena, bool Readable) -> Walk {
    if (Rng.percent(25))
      Arena = Generic(Arena);
    return {Arena, Arena, Readable};
  };
  auto Passed = [&]() -> Walk {
    Type *Ty = B.getPtrTy(numberOf(Rng.oneOf(
        {Space::Generic, Space::Global, Space::Global, Space::Shared})));
    return {arenaFor(Ty), value(Ty, anySpread()), Ty != T.Shared.getType(), 0,
            FurthestPointer};
  };
  // This one stays generic.
  auto Either = [&]() -> Walk {
    Value *Arena = B.CreateSelect(condition(anySpread()), Generic(&T.Global),
                                  Generic(&T.Shared));
    return {Arena, Arena, false};
  };
  return Rng.choose<Walk>(
      {{5, [&] { return AtStartOf(&T.Global, true); }},
       {2, [&] { return AtStartOf(&T.Constant, true); }},
       {3, [&] { return AtStartOf(&T.Shared, false); }},
       {2, [&] { return AtStartOf(allocate(T.Shared.getValueType()), false); }},
       {5, Passed},
       {2, Either}});
}

/// A sum from \p Least, a multiple of four, to three more for each addend.
Value *WaveWriter::indexFrom(int64_t Least, unsigned Addends) {
  const unsigned Width = Rng.oneOf({8, 16, 32, 32, 32, 64});
  Type *Ty = B.getIntNTy(Width);
  // The addends may be anywhere in the type, and wrap on the way to their sum.
  const bool Far = Rng.percent(50);
  APInt Missing(Width, Least, /*isSigned=*/true);
  auto Addend = [&](bool IsLast) {
    APInt Bias = Missing;
    if (!IsLast && Far)
      Bias = Rng.percent(50) ? APInt::getSignedMinValue(Width)
                             : APInt(64, Rng.next() << 2).trunc(Width);
    else if (!IsLast)
      Bias = 0;
    Missing -= Bias;
    return biased(Ty, anySpread(), Bias);
  };
  Term Index = Addend(Addends == 1);
  for (unsigned Left = Addends - 1; Left != 0; --Left) {
    Term Next = Addend(Left == 1);
    if (Rng.percent(50))
      std::swap(Index, Next);
    Index = combine(Instruction::Add, Index, Next);
    if (Rng.percent(10))
      observe(Index.V);
  }
  if (Width == 64 || Rng.percent(30))
    return Index.V;
  Type *Wide = B.getIntNTy(Width == 32 || Rng.percent(70) ? 64 : 32);
  return Least < 0 || Rng.percent(40)
             ? B.CreateSExt(Index.V, Wide)
             : B.CreateZExt(Index.V, Wide, "", /*IsNonNeg=*/Rng.percent(50));
}

/// Gives an index over \p Element, and takes it into account.
Value *WaveWriter::advance(Walk &W, Type *Element) {
  const int64_t Stride = F.getDataLayout().getTypeAllocSize(Element);
  const unsigned Addends = Rng.oneOf({1, 1, 2, 2, 2, 3});
  const int64_t Span = 3 * Addends;
  // Each index fits in eight bits.
  const int64_t Up = std::clamp<int64_t>(
      LongestStep / std::max<int64_t>(Stride, 1) - Span, 0, 100);
  const int64_t Down =
      Rng.percent(10)
          ? Up
          : std::clamp<int64_t>(W.Least / std::max<int64_t>(Stride, 1), 0, Up);
  const bool Back = Down >= 4 && Rng.percent(55);
  const int64_t Least = Back ? -(Down & ~3) : Rng.below(Up + 1) & ~3U;
  if (Rng.percent(10)) {
    W.move(Least, Least, Stride);
    return ConstantInt::getSigned(B.getInt32Ty(), Least);
  }
  W.move(Least, Least + Span, Stride);
  return indexFrom(Least, Addends);
}

void WaveWriter::addGEP(Walk &W) {
  Type *Word = B.getInt32Ty();
  StructType *Record =
      StructType::get(Word, ArrayType::get(B.getInt16Ty(), 4), Word);
  Type *Element = Rng.oneOf<Type *>(
      {B.getInt8Ty(), B.getInt16Ty(), Word, Word, Word, B.getInt64Ty(), Record,
       Record, ArrayType::get(Word, 3), ArrayType::get(Word, 0)});
  W.InBounds = W.GoesUp = true;
  SmallVector<Value *> Indices = {advance(W, Element)};
  if (Element == Record) {
    const unsigned Field = Rng.below(3);
    const int64_t Words =
        F.getDataLayout().getStructLayout(Record)->getElementOffset(Field) / 4;
    W.move(Words, Words, 4);
    Indices.push_back(B.getInt32(Field));
    if (Field == 1)
      Indices.push_back(advance(W, B.getInt16Ty()));
  } else if (Element->isArrayTy()) {
    Indices.push_back(advance(W, Word));
  }
  GEPNoWrapFlags Flags;
  if (W.InBounds && Rng.percent(90))
    Flags |= GEPNoWrapFlags::inBounds();
  if (W.InBounds && W.GoesUp && Rng.percent(70))
    Flags |= GEPNoWrapFlags::noUnsignedWrap();
  W.Pointer = B.CreateGEP(Element, W.Pointer, Indices, "", Flags);
}

void WaveWriter::access(const Walk &W) {
  Value *Pointer = W.Pointer;
  const int64_t Excess = std::max<int64_t>(W.Most + 4 - ArenaBytes, 0);
  const int64_t Back = W.Least < 0 ? alignTo(-W.Least, 4) : -alignTo(Excess, 4);
  if (Back != 0)
    Pointer = B.CreatePtrAdd(Pointer, B.getInt64(Back));
  if (W.Readable) {
    observe(B.CreateAlignedLoad(B.getInt32Ty(), Pointer, W.Alignment));
    return;
  }
  // Nothing reads what is stored, and lanes may store to the same place.
  if (!Pure && !isa<SelectInst>(W.Arena) && Rng.percent(60)) {
    StoreInst *Store = B.CreateStore(B.getInt8(1), Pointer);
    if (W.Arena->stripPointerCasts() == &T.Shared)
      Store->setAtomic(AtomicOrdering::Monotonic);
  }
  observe(distance(W.Arena, Pointer));
}

void WaveWriter::address() {
  Walk W = startWalk();
  auto Rest = [&] {
    for (unsigned Count = Rng.between(1, 3); Count != 0; --Count) {
      addGEP(W);
      // A link with a second use.
      if (Rng.percent(8))
        access(W);
    }
    access(W);
  };
  if (Rng.percent(75))
    addGEP(W);
  if (Budget != 0 && Rng.percent(15))
    nest(Rest);
  else
    Rest();
}

} // namespace attune::fuzz
