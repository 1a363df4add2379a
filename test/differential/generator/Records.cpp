#include "generator/Writer.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace attune::fuzz {
namespace {

constexpr AtomicOrdering Relaxed = AtomicOrdering::Monotonic;

/// What may be stored through a pointer of kind \p Into.
Life shortestLifeIn(const Kind &Into) {
  return Into.OwnFrame ? Life::Frame : Life::Lane;
}

} // namespace

Value *Writer::fieldOf(Value *Record, const Shape &Of, unsigned Member,
                       Value *Index) {
  SmallVector<Value *, 3> Path = {B.getInt32(0), B.getInt32(Member)};
  if (Of.Fields[Member].Count > 1)
    Path.push_back(Index);
  if (Member == 0 && Index == B.getInt32(0) && Rng.percent(50))
    return Record;
  return B.CreateGEP(Of.Type, Record, Path, "",
                     Rng.percent(85) ? GEPNoWrapFlags::inBounds()
                                     : GEPNoWrapFlags::none());
}

Value *Writer::anyElementOf(Value *Record, const Shape &Of, unsigned Member) {
  const unsigned Count = Of.Fields[Member].Count;
  if (Member + 1 == Of.Fields.size() || Rng.percent(90))
    return fieldOf(Record, Of, Member, index(Count));
  // Back from the next member, as `container_of` goes.
  const StructLayout &Layout = *F.getDataLayout().getStructLayout(Of.Type);
  Value *Back = B.getInt64(Layout.getElementOffset(Member).getFixedValue() -
                           Layout.getElementOffset(Member + 1).getFixedValue());
  Value *First = B.CreateInBoundsPtrAdd(
      fieldOf(Record, Of, Member + 1, B.getInt32(0)), Back);
  return B.CreateInBoundsGEP(P.Kinds.elementTypeOf(Of.Fields[Member]), First,
                             index(Count));
}

Value *Writer::loadSlot(Value *Address, const Kind &Held, bool Writable) {
  Type *T = P.Kinds.typeOf(Held);
  const DataLayout &Layout = F.getDataLayout();
  const Align Alignment = Layout.getABITypeAlign(T);
  if (Uses.Copies && Rng.percent(10)) {
    Value *Copy = allocate(T);
    B.CreateMemCpy(Copy, Alignment, Address, Alignment,
                   Layout.getTypeStoreSize(T));
    Address = Copy;
  }
  const bool AsInteger = Uses.Integers && Rng.percent(25);
  LoadInst *Load =
      B.CreateLoad(AsInteger ? Layout.getIntPtrType(T) : T, Address);
  Load->setVolatile(Uses.Volatile && Rng.percent(10));
  if (Uses.Atomics && Writable && Rng.percent(10))
    Load->setAtomic(Relaxed);
  return castTo(Space::Generic, B.CreateBitOrPointerCast(tag(Load, &Held), T));
}

void Writer::storeSlot(Value *Address, const Kind &Held, Value *V) {
  V = castTo(Held.Typed, V);
  Type *T = V->getType();
  const DataLayout &Layout = F.getDataLayout();
  const Align Alignment = Layout.getABITypeAlign(T);
  const uint64_t Size = Layout.getTypeStoreSize(T);
  auto Bits = [&] { return B.CreatePtrToInt(V, Layout.getIntPtrType(T)); };
  auto InHalves = [&] {
    Value *Whole = Bits();
    B.CreateStore(B.CreateTrunc(Whole, B.getInt32Ty()), Address);
    Value *High = B.CreateTrunc(B.CreateLShr(Whole, 32), B.getInt32Ty());
    B.CreateStore(High, wordAt(Address, B.getInt32(1)));
  };
  Rng.choose(
      {{12,
        [&] {
          tag(B.CreateStore(V, Address, Uses.Volatile && Rng.percent(10)),
              &Held);
        }},
       {when(Uses.Integers, 2),
        [&] { tag(B.CreateStore(Bits(), Address), &Held); }},
       {when(Uses.Integers && Size == 8 && !isa<Constant>(V), 1), InHalves},
       {when(Uses.Atomics, 2), [&] { storeSlotAtomically(Address, V); }},
       {when(Uses.Copies && isa<ConstantPointerNull>(V), 8),
        [&] { B.CreateMemSet(Address, B.getInt8(0), Size, Alignment); }},
       {when(Uses.Copies, 1), [&] {
          Value *Copy = allocate(T);
          B.CreateStore(V, Copy);
          B.CreateMemCpy(Address, Alignment, Copy, Alignment, Size);
        }}});
}

void Writer::storeSlotAtomically(Value *Address, Value *V) {
  if (Rng.percent(50))
    B.CreateStore(V, Address)->setAtomic(Relaxed);
  else
    B.CreateAtomicRMW(AtomicRMWInst::Xchg, Address, V, MaybeAlign(), Relaxed);
}

Value *Writer::throughMemory(const Kind &Wanted) {
  const auto [Holder, Member] =
      P.Kinds.holderOf({Field::Pointer, Rng.oneOf({1U, 1U, 2U}), Wanted});
  if (!Holder)
    return nullptr;
  const Kind &Held = Holder->Fields[Member].Target;
  Value *Record = obtainRecord(
      *Holder, Held.Spaces.has(Space::Private) ? Wanted.Lasts : Life::Frame);
  return loadSlot(anyElementOf(Record, *Holder, Member), Held, false);
}

/// A pointer to a part of a record.
Value *Writer::interior(const Kind &Wanted) {
  const auto [Holder, Member] = P.Kinds.holderOf(
      Wanted.Pointee
          ? Field{Field::Record, Rng.between(1, 2), {}, Wanted.Pointee}
          : Field{Field::Data, Wanted.Room});
  if (!Holder)
    return nullptr;
  Kind Outer = Wanted.pointingTo(Holder);
  if (!Holder->Static)
    Outer.Spaces.remove(Space::Constant);
  if (Outer.Spaces.empty() || !canObtain(Outer))
    return nullptr;
  Value *Record = obtain(Outer);
  return fieldOf(Record, *Holder, Member,
                 index(Holder->Fields[Member].Count - Wanted.Room + 1));
}

/// A record to read from.
Value *Writer::obtainRecord(const Shape &Of, Life Lasts) {
  Kind Wanted = P.Kinds.pointerTo(Of).lasting(Lasts);
  Wanted.Nullable = false;
  // A new one, so that a copy often brings in another space.
  if (Own <= Lasts && Nesting < 3 && Rng.percent(35) && afford())
    return root(Wanted);
  Kind Any = Wanted;
  Any.Writable = false;
  for (const Space S : {Space::Global, Space::Shared, Space::Private})
    Any.Spaces.add(S);
  if (Of.Static)
    Any.Spaces.add(Uses.isSPIRV() ? Space::Global : Space::Constant);
  return obtain(known(Any).empty() && canObtain(Wanted) ? Wanted : Any);
}

void Writer::useRecord(Value *V, const Kind &Is) {
  const Shape &Of = *Is.Pointee;
  unsigned Member = Rng.below(Of.Fields.size());
  if (Of.Fields[Member].Holds == Field::Data)
    Member = Rng.below(Of.Fields.size());
  auto Overwrite = [&] {
    Rng.choose({{when(Of.Fields[Member].Holds == Field::Pointer, 6),
                 [&] { overwriteField(V, Is, Member); }},
                {when(Uses.Copies, 1), [&] { copyField(V, Is, Member); }},
                {Uses.Copies ? 5U : 2U, [&] { overwriteRecord(V, Is); }}});
  };
  const bool Writes = Is.Writable && Budget != 0 && Rng.percent(65);
  if (Writes && Rng.percent(25))
    useField(V, Is, Member);
  if (Writes)
    Rng.percent(25) ? onlyIf(condition(), Overwrite) : Overwrite();
  if (Writes && Rng.percent(40))
    return;
  if (Uses.Aggregates && Budget != 0 && Rng.percent(15) && afford())
    useAggregate(B.CreateLoad(Of.Type, V), Of, Is.life());
  else
    useField(V, Is, Member);
}

void Writer::useField(Value *V, const Kind &Is, unsigned Member) {
  const SaveAndRestore Deeper(Nesting, Nesting + 1);
  const Shape &Of = *Is.Pointee;
  const Field &Chosen = Of.Fields[Member];
  if (Chosen.Holds == Field::Data)
    useData(fieldOf(V, Of, Member, B.getInt32(0)),
            Is.pointingTo(nullptr, Chosen.Count));
  else if (Chosen.Holds == Field::Record)
    useRecord(anyElementOf(V, Of, Member), Is.pointingTo(Chosen.Nested));
  else
    useSlots(V, Is, Member);
}

void Writer::useSlots(Value *V, const Kind &Is, unsigned Member) {
  const Shape &Of = *Is.Pointee;
  const Field &Chosen = Of.Fields[Member];
  const Kind Held = Chosen.Target.lasting(Is.life());
  auto Use = [&](Value *Loaded) {
    Held.Pointee == &Of &&Nesting > 3 ? inspect(Loaded, Held)
                                      : use(Loaded, Held);
  };
  auto LoadAndUse = [&](Value *Address) {
    Use(loadSlot(Address, Held, Is.Writable));
  };
  if (Chosen.Count > 1 && Trips == 1 && Rng.percent(20)) {
    walk(fieldOf(V, Of, Member, B.getInt32(0)), P.Kinds.typeOf(Held),
         Chosen.Count, LoadAndUse);
  } else if (Uses.Vectors && Chosen.Count > 1 && Rng.percent(40)) {
    Value *Pair = B.CreateAlignedLoad(
        FixedVectorType::get(P.Kinds.elementTypeOf(Chosen), 2),
        fieldOf(V, Of, Member, B.getInt32(0)), Align(4));
    Use(castTo(Space::Generic, B.CreateExtractElement(Pair, index(2))));
  } else {
    LoadAndUse(anyElementOf(V, Of, Member));
  }
}

void Writer::overwriteField(Value *V, const Kind &Is, unsigned Member) {
  const Shape &Of = *Is.Pointee;
  const Field &Chosen = Of.Fields[Member];
  const Kind Held = Chosen.Target.lasting(shortestLifeIn(Is));
  if (!canObtain(Held))
    return;
  Value *New = obtain(Held);
  if (Chosen.Count > 1 && Rng.percent(20)) {
    walk(fieldOf(V, Of, Member, B.getInt32(0)), P.Kinds.typeOf(Held),
         Chosen.Count, [&](Value *Address) { storeSlot(Address, Held, New); });
    return;
  }
  if (Uses.Vectors && Chosen.Count > 1 && Rng.percent(40)) {
    Value *First = castTo(Held.Typed, New);
    Value *Pair = vectorOf(First, castTo(Held.Typed, obtain(Held)));
    B.CreateAlignedStore(Pair, fieldOf(V, Of, Member, B.getInt32(0)), Align(4));
    return;
  }
  Value *Address = anyElementOf(V, Of, Member);
  if (Uses.Atomics && Rng.percent(15)) {
    Value *Old = B.CreateLoad(P.Kinds.typeOf(Held), Address);
    B.CreateAtomicCmpXchg(Address, Old, castTo(Held.Typed, New), MaybeAlign(),
                          Relaxed, Relaxed);
    return;
  }
  storeSlot(Address, Held, New);
}

/// Copies some of its elements from another record.
void Writer::copyField(Value *V, const Kind &Is, unsigned Member) {
  const Shape &Of = *Is.Pointee;
  const Field &Chosen = Of.Fields[Member];
  const unsigned Skipped = Rng.below(Chosen.Count);
  Value *From =
      fieldOf(obtainRecord(Of, shortestLifeIn(Is)), Of, Member, B.getInt32(0));
  Value *To = fieldOf(V, Of, Member, B.getInt32(Skipped));
  Value *Count = B.CreateAdd(index(Chosen.Count - Skipped), B.getInt32(1));
  const uint64_t Stride =
      F.getDataLayout().getTypeAllocSize(P.Kinds.elementTypeOf(Chosen));
  B.CreateMemMove(To, Align(4), From, Align(4),
                  B.CreateMul(Count, B.getInt32(Stride)));
}

void Writer::overwriteRecord(Value *V, const Kind &Is) {
  const Shape &Of = *Is.Pointee;
  const Life Lasts = shortestLifeIn(Is);
  if (Uses.Copies) {
    // Records of one shape are the same or apart, which memcpy allows.
    Value *From = obtainRecord(Of, Lasts);
    const uint64_t Size = F.getDataLayout().getTypeAllocSize(Of.Type);
    B.CreateMemTransferInst(
        Rng.oneOf({Intrinsic::memcpy, Intrinsic::memcpy, Intrinsic::memmove}),
        V, Align(4), From, Align(4), B.getInt64(Size));
  } else if (Uses.Aggregates && canFill(Of, Lasts)) {
    B.CreateStore(obtainAggregate(Of, Lasts), V);
  }
}

bool Writer::canFill(const Shape &Of, Life Lasts) const {
  return all_of(Of.Pointers,
                [&](const Kind &K) { return canObtain(K.lasting(Lasts)); });
}

void Writer::fill(Value *Object, const Shape *Of, Life Lasts) {
  if (!Of) {
    SmallVector<uint32_t, BufferWords> Words;
    while (Words.size() != BufferWords)
      Words.push_back(Rng.word());
    tag(B.CreateAlignedStore(ConstantDataVector::get(F.getContext(), Words),
                             Object, Align(8)));
  } else if (Uses.Copies && Rng.percent(25) && afford()) {
    B.CreateMemCpy(Object, Align(4), obtainRecord(*Of, Lasts), Align(4),
                   F.getDataLayout().getTypeAllocSize(Of->Type));
  } else if (Uses.Aggregates && Rng.percent(20)) {
    B.CreateStore(obtainAggregate(*Of, Lasts), Object);
  } else {
    fillFields(Object, *Of, Lasts);
  }
}

void Writer::fillFields(Value *Record, const Shape &Of, Life Lasts) {
  for (const auto [Member, Each] : enumerate(Of.Fields)) {
    for (unsigned Index = 0; Index != Each.Count; ++Index) {
      Value *Address = fieldOf(Record, Of, Member, B.getInt32(Index));
      if (Each.Holds == Field::Data)
        tag(B.CreateStore(number(), Address));
      else if (Each.Holds == Field::Record)
        fillFields(Address, *Each.Nested, Lasts);
      else
        storeSlot(Address, Each.Target, obtain(Each.Target.lasting(Lasts)));
    }
  }
}

Value *Writer::obtainAggregate(const Shape &Of, Life Lasts) {
  if (Rng.percent(50) || !afford())
    return buildAggregate(Of, Lasts);
  const SaveAndRestore Deeper(Nesting, Nesting + 1);
  auto Another = [&] { return obtainAggregate(Of, Lasts); };
  return Rng.choose<Value *>(
      {{2, [&] { return B.CreateLoad(Of.Type, obtainRecord(Of, Lasts)); }},
       {3, [&] { return aggregateThroughCall(Of, Lasts); }},
       {1, [&] { return branch(condition(), Another, Another); }},
       {2, [&] {
          Value *Old = Another();
          const unsigned Member = Rng.below(Of.Fields.size());
          const Field &Chosen = Of.Fields[Member];
          if (Chosen.Holds != Field::Pointer)
            return Old;
          SmallVector<unsigned, 2> Path = {Member};
          if (Chosen.Count > 1)
            Path.push_back(Rng.below(Chosen.Count));
          Value *New = obtain(Chosen.Target.lasting(Lasts));
          return B.CreateInsertValue(Old, castTo(Chosen.Target.Typed, New),
                                     Path);
        }}});
}

Value *Writer::buildAggregate(const Shape &Of, Life Lasts) {
  Value *Aggregate = PoisonValue::get(Of.Type);
  for (const auto [Member, Each] : enumerate(Of.Fields)) {
    for (unsigned Index = 0; Index != Each.Count; ++Index) {
      Value *Element = nullptr;
      if (Each.Holds == Field::Data)
        Element = number();
      else if (Each.Holds == Field::Record)
        Element = buildAggregate(*Each.Nested, Lasts);
      else
        Element = castTo(Each.Target.Typed, obtain(Each.Target.lasting(Lasts)));
      SmallVector<unsigned, 2> Path = {static_cast<unsigned>(Member)};
      if (Each.Count > 1)
        Path.push_back(Index);
      Aggregate = B.CreateInsertValue(Aggregate, Element, Path);
    }
  }
  return Aggregate;
}

Value *Writer::extract(Value *Aggregate, const Shape &Of, unsigned Member) {
  SmallVector<unsigned, 2> Path = {Member};
  if (const unsigned Count = Of.Fields[Member].Count; Count > 1)
    Path.push_back(Rng.below(Count));
  Value *Element = B.CreateExtractValue(Aggregate, Path);
  return Element->getType()->isPointerTy() ? castTo(Space::Generic, Element)
                                           : Element;
}

Value *Writer::throughAggregate(const Kind &Wanted) {
  const auto [Holder, Member] = P.Kinds.holderOf({Field::Pointer, 1, Wanted});
  if (!Holder || !canFill(*Holder, Wanted.Lasts))
    return nullptr;
  return extract(obtainAggregate(*Holder, Wanted.Lasts), *Holder, Member);
}

void Writer::useAggregate(Value *Aggregate, const Shape &Of, Life Lasts) {
  if (Rng.percent(30)) {
    useRecord(spill(Aggregate, Of), ownRecord(Of));
    return;
  }
  const unsigned Member = Rng.below(Of.Fields.size());
  const Field &Chosen = Of.Fields[Member];
  Value *Element = extract(Aggregate, Of, Member);
  if (Chosen.Holds == Field::Data)
    observe(Element);
  else if (Chosen.Holds == Field::Record)
    useAggregate(Element, *Chosen.Nested, Lasts);
  else
    use(Element, remember(Element, Chosen.Target.lasting(Lasts)));
}

Value *Writer::spill(Value *Aggregate, const Shape &Of) {
  Value *Record = allocate(Of.Type);
  B.CreateStore(Aggregate, Record);
  remember(Record, ownRecord(Of));
  return Record;
}

} // namespace attune::fuzz
