#include "generator/Declarations.h"
#include "generator/Writer.h"

#include "llvm/IR/Module.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace attune::fuzz {

SmallVector<Value *> Writer::known(const Kind &Wanted) const {
  SmallVector<Value *> Found;
  for (const Pointer &Candidate : Pointers)
    if (Candidate.Is.fits(Wanted))
      Found.push_back(Candidate.V);
  return Found;
}

Kind Writer::remember(Value *V, Kind Is) {
  Is.Lasts = std::min(Is.Lasts, Own);
  Pointers.push_back({V, Is});
  return Is;
}

Kind Writer::ownRecord(const Shape &Record) const {
  return {.Spaces = Space::Private,
          .Pointee = &Record,
          .Writable = true,
          .Lasts = Own,
          .OwnFrame = true};
}

/// All can be made on the spot but private memory that outlives the call.
bool Writer::canObtain(const Kind &Wanted) const {
  return Wanted.Spaces != Space::Private || Wanted.Nullable ||
         Own <= Wanted.Lasts || !known(Wanted).empty();
}

Value *Writer::obtain(Kind Wanted) {
  assert(canObtain(Wanted));
  Wanted.OwnFrame = false;
  // An analysis has more to prove where only one space arrives.
  if (const Kind One = Wanted.within(Rng.pick(Wanted.Spaces.members()));
      Rng.percent(25) && canObtain(One))
    Wanted = One;
  if (Rng.percent(45) || !afford())
    return obtainDirectly(Wanted);
  const SaveAndRestore Deeper(Nesting, Nesting + 1);
  Value *Routed = obtainByAnyRoute(Wanted);
  return Routed ? Routed : obtainDirectly(Wanted);
}

/// Gives null if the route that it picked turns out to be closed.
Value *Writer::obtainByAnyRoute(const Kind &Wanted) {
  auto Another = [&] { return obtain(Wanted); };
  auto Select = [&] {
    Value *First = Another();
    Value *Second = Another();
    return B.CreateSelect(condition(), First, Second);
  };
  auto Loop = [&] {
    return loop(Another(), [&](Value *Carried) {
      use(Carried, remember(Carried, Wanted));
      return Another();
    });
  };
  const bool Plain = !Wanted.Nullable && Wanted.Skew == 0;
  const bool Data = !Wanted.Pointee;
  return Rng.choose<Value *>(
      {{4, Select},
       {3, [&] { return branch(condition(), Another, Another); }},
       {1, [&] { return switchOver(Another(), Another); }},
       {when(Trips == 1, 2), Loop},
       {6, [&] { return throughCall(Wanted); }},
       {when(Plain && Data, 2), [&] { return advanced(Wanted); }},
       {when(Plain && Data && P.Kinds.canMask(Wanted), 1),
        [&] { return masked(Wanted); }},
       {1, [&] { return unchanged(Wanted); }},
       {when(Uses.Skew, 2), [&] { return unskewed(Wanted); }},
       {when(Uses.Integers, 3), [&] { return throughInteger(Wanted); }},
       {when(Uses.Vectors, 3), [&] { return throughVector(Wanted); }},
       {when(Uses.NarrowTypes, 2), [&] { return throughCast(Wanted); }},
       {when(Uses.Records, 8), [&] { return throughMemory(Wanted); }},
       {when(Uses.Records && Plain, 2), [&] { return interior(Wanted); }},
       {when(Uses.Records && Uses.Aggregates, 3),
        [&] { return throughAggregate(Wanted); }}});
}

Value *Writer::obtainDirectly(const Kind &Wanted) {
  Kind Fresh = Wanted.skewedBy(0);
  if (Own > Wanted.Lasts)
    Fresh.Spaces.remove(Space::Private);
  const SmallVector<Value *> Known = known(Wanted);
  if (!Known.empty() && (Fresh.Spaces.empty() || Rng.percent(65)))
    return Rng.pick(Known);
  // A list must end.
  const bool Ends = Wanted.Pointee && Nesting > 2;
  if (Wanted.Nullable && (Fresh.Spaces.empty() || Ends || Rng.percent(40)))
    return offset(ConstantPointerNull::get(B.getPtrTy()), Wanted.Skew);
  return offset(root(Fresh), Wanted.Skew);
}

Value *Writer::root(const Kind &Wanted) {
  const SaveAndRestore Deeper(Nesting, Nesting + 1);
  const Space Home = Rng.pick(Wanted.Spaces.members());
  Kind Is = {.Spaces = Home,
             .Pointee = Wanted.Pointee,
             .Room = Wanted.Pointee ? 1 : BufferWords,
             .Writable = true,
             .OwnFrame = Home == Space::Private};
  Value *V = nullptr;
  if (Home == Space::Private) {
    Type *Buffer = ArrayType::get(B.getInt32Ty(), BufferWords);
    V = allocate(Is.Pointee ? Is.Pointee->Type : Buffer);
    fill(V, Is.Pointee, Life::Frame);
  } else {
    const Variable &Found = P.Memory.find(Home, Wanted, Side);
    V = addressOf(Found);
    Is.Writable = Found.Writable;
  }
  if (Is.Room > Wanted.Room && Rng.percent(25)) {
    V = wordAt(V, index(Is.Room - Wanted.Room + 1));
    Is.Room = Wanted.Room;
  }
  remember(V, Is);
  return V;
}

Value *Writer::addressOf(const Variable &V) {
  Value *Address = V.Global;
  if (Rng.percent(50))
    Address = castTo(Space::Generic, Address);
  else if (!V.PerLane && Address->getType() != B.getPtrTy() && Rng.percent(30))
    return B.Insert(new AddrSpaceCastInst(Address, B.getPtrTy()));
  if (V.PerLane)
    Address = B.CreateInBoundsGEP(V.Global->getValueType(), Address,
                                  {B.getInt32(0), lane()});
  return castTo(Space::Generic, Address);
}

Value *Writer::allocate(Type *T) {
  IRBuilder<> Entry(&F.getEntryBlock(), F.getEntryBlock().begin());
  AllocaInst *Local = Entry.CreateAlloca(T);
  Local->setAlignment(Align(8));
  if (Uses.Attributes && Rng.percent(40)) {
    Entry.CreateLifetimeStart(Local);
    Marked.push_back(Local);
  }
  return castTo(Space::Generic, Local);
}

Value *Writer::advanced(const Kind &Wanted) {
  const Kind Longer = Wanted.pointingTo(nullptr, Wanted.Room + 1);
  if (Longer.Room > BufferWords || !canObtain(Longer))
    return nullptr;
  Value *Base = obtain(Longer);
  return wordAt(Base, index(2));
}

Value *Writer::unskewed(const Kind &Wanted) {
  const Kind Other = Wanted.skewedBy(Wanted.Skew == 0 ? SkewUnit : 0);
  if (!canObtain(Other))
    return nullptr;
  Value *V = obtain(Other);
  // No address of the executor has this bit.
  if (Other.Skew != 0 && P.Kinds.canMask(Other) && Rng.percent(30))
    return B.CreateIntrinsic(B.getPtrTy(), Intrinsic::ptrmask,
                             {V, B.getInt64(~SkewUnit)});
  return offset(V, Wanted.Skew - Other.Skew);
}

/// Puts a tag in the low bits and takes it out again.
Value *Writer::masked(const Kind &Wanted) {
  Value *Base = obtain(Wanted);
  Value *Tagged = B.CreateGEP(B.getInt8Ty(), Base, index(4));
  return B.CreateIntrinsic(B.getPtrTy(), Intrinsic::ptrmask,
                           {Tagged, B.getInt64(~uint64_t{3})});
}

Value *Writer::unchanged(const Kind &Wanted) {
  Value *V = obtain(Wanted);
  return Rng.choose<Value *>(
      {{1, [&] { return B.CreateFreeze(V); }},
       {when(!Uses.isSPIRV(), 1),
        [&] { return B.CreateLaunderInvariantGroup(V); }},
       {when(Uses.Attributes, 3),
        [&] { return B.CreateCall(&defineIdentity(P), V); }}});
}

Value *Writer::throughInteger(const Kind &Wanted) {
  auto BitsOf = [&](const Kind &K) {
    return B.CreatePtrToInt(obtain(K), B.getInt64Ty());
  };
  Value *Bits = BitsOf(Wanted);
  Rng.choose({{3, [] {}},
              {1,
               [&] {
                 Value *Other = BitsOf(Wanted);
                 Bits = B.CreateSelect(condition(), Bits, Other);
               }},
              {2, [&] {
                 // Looks like an offset from a pointer of another space.
                 Value *Decoy = BitsOf(P.Kinds.anyKind());
                 Bits = B.CreateAdd(Decoy, B.CreateSub(Bits, Decoy));
               }}});
  return B.CreateIntToPtr(Bits, B.getPtrTy());
}

Value *Writer::vectorOf(Value *First, Value *Second) {
  Value *Vector = PoisonValue::get(FixedVectorType::get(First->getType(), 2));
  Vector = B.CreateInsertElement(Vector, First, uint64_t{0});
  return B.CreateInsertElement(Vector, Second, 1);
}

Value *Writer::throughVector(const Kind &Wanted) {
  Value *First = obtain(Wanted);
  Value *Vector = vectorOf(First, obtain(Wanted));
  if (Rng.percent(30))
    Vector = B.CreateShuffleVector(Vector, {1, 0});
  return B.CreateExtractElement(Vector, index(2));
}

Value *Writer::throughCast(const Kind &Wanted) {
  const Space Home = Rng.pick(Wanted.Spaces.members());
  Kind Narrow = Wanted.within(Home);
  Narrow.Nullable = false;
  if (!P.Kinds.hasOneSpace(Narrow) || !canObtain(Narrow))
    return nullptr;
  // Null survives these casts.
  Narrow.Nullable =
      Wanted.Nullable && (!Uses.isNVPTX() || Home == Space::Global);
  return castTo(Space::Generic, castTo(Home, obtain(Narrow)));
}

Value *Writer::offset(Value *Base, int64_t Bytes) {
  return Bytes == 0 ? Base : B.CreatePtrAdd(Base, B.getInt64(Bytes));
}

Value *Writer::wordAt(Value *Base, Value *Index) {
  if (Index == B.getInt32(0))
    return Base;
  return B.CreateGEP(
      B.getInt32Ty(), Base, Index, "",
      Rng.oneOf({GEPNoWrapFlags::none(), GEPNoWrapFlags::inBounds(),
                 GEPNoWrapFlags::all()}));
}

Value *Writer::castTo(Space S, Value *V) {
  return B.CreateAddrSpaceCast(V, B.getPtrTy(numberOf(S)));
}

} // namespace attune::fuzz
