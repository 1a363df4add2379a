#include "generator/Types.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/IR/DerivedTypes.h"

using namespace llvm;

namespace attune::fuzz {
namespace {

constexpr Space AllSpaces[] = {Space::Global, Space::Shared, Space::Constant,
                               Space::Private};
constexpr size_t MostShapes = 5;
constexpr size_t MostPointersOfANestedShape = 2;

/// Drops constant memory where the kind cannot be there.
Kind makePossible(Kind K) {
  if (K.Writable || (K.Pointee && !K.Pointee->Static))
    K.Spaces.remove(Space::Constant);
  if (K.Spaces.empty())
    K.Spaces = Space::Global;
  return K;
}

bool canStandIn(const Field &Had, const Field &Wanted) {
  if (Had.Holds != Wanted.Holds)
    return false;
  if (Had.Holds == Field::Data)
    return Had.Count >= Wanted.Count;
  if (Had.Holds == Field::Record)
    return Had.Nested == Wanted.Nested;
  return Had.Target.fits(Wanted.Target.lasting(Life::Frame));
}

} // namespace

SmallVector<Space, 4> SpaceSet::members() const {
  return to_vector<4>(
      make_filter_range(AllSpaces, [&](Space S) { return has(S); }));
}

bool Kind::fits(const Kind &Wanted) const {
  return Wanted.Spaces.includes(Spaces) && Pointee == Wanted.Pointee &&
         Room >= Wanted.Room && Writable >= Wanted.Writable &&
         Nullable <= Wanted.Nullable && Skew == Wanted.Skew &&
         life() <= Wanted.Lasts;
}

Kind Kind::lasting(Life L) const {
  Kind Result = *this;
  Result.Lasts = L;
  return Result;
}

Kind Kind::within(SpaceSet Others) const {
  Kind Result = *this;
  Result.Spaces = Others;
  return Result;
}

Kind Kind::skewedBy(int64_t Bytes) const {
  Kind Result = *this;
  Result.Skew = Bytes;
  return Result;
}

Kind Kind::pointingTo(const Shape *Record, unsigned Words) const {
  return {.Spaces = Spaces,
          .Pointee = Record,
          .Room = Words,
          .Writable = Writable,
          .Lasts = Lasts,
          .OwnFrame = OwnFrame};
}

Types::Types(LLVMContext &Context, const Dialect &Uses, Random &Rng)
    : Context(Context), Uses(Uses), Rng(Rng) {
  for (unsigned Count = Rng.between(2, 3); Count != 0; --Count)
    DataKinds.push_back(newDataKind());
}

Space Types::anySpace() {
  const Space Drawn = Rng.pick(AllSpaces);
  // SPIR-V's generic space does not include constant memory.
  return Drawn == Space::Constant && Uses.isSPIRV() ? Space::Private : Drawn;
}

SpaceSet Types::anySpaces() {
  SpaceSet Spaces;
  for (unsigned Count = Rng.oneOf({1, 2, 2, 3, 3, 4}); Count != 0; --Count)
    Spaces.add(anySpace());
  return Spaces;
}

Kind Types::newDataKind() {
  const bool Skewed = Uses.Skew && Rng.percent(45);
  Kind K = {.Spaces = anySpaces(),
            .Room = Rng.between(1, BufferWords - 1),
            .Writable = Rng.percent(55),
            .Nullable = Uses.Nulls && Rng.percent(45),
            .Skew = Skewed ? Rng.oneOf({SkewUnit, -SkewUnit}) : 0};
  // These are the pointers that a cast to their space would change.
  if ((K.Nullable || Skewed) && Rng.percent(55))
    K.Spaces = Rng.oneOf({Space::Shared, Space::Private});
  return makePossible(K);
}

Kind Types::anyKind() {
  if (Uses.Records && Rng.percent(45))
    return pointerTo(anyShape());
  return Rng.pick(DataKinds);
}

Kind Types::pointerTo(const Shape &Record) {
  return makePossible({.Spaces = Rng.percent(45) ? Space::Private : anySpaces(),
                       .Pointee = &Record,
                       .Writable = Rng.percent(75),
                       .Nullable = Uses.Nulls && Rng.percent(10)});
}

Kind Types::widened(Kind K) {
  if (Rng.percent(50))
    K.Spaces.add(anySpace());
  return makePossible(K);
}

bool Types::hasOneSpace(const Kind &K) const {
  // An NVPTX kernel's byval passes for private here, but is in no such space.
  if (Uses.isNVPTX() && Uses.KernelByValue && K.Spaces.has(Space::Private))
    return false;
  return K.Spaces.members().size() == 1 && !K.Nullable && K.Skew == 0;
}

bool Types::canMask(const Kind &K) const {
  // NVPTX's back end crashes on a ptrmask of an alloca, and SPIR-V's on any.
  return Uses.isAMDGPU() || (Uses.isNVPTX() && !K.Spaces.has(Space::Private));
}

Kind Types::declared(Kind K) {
  const bool Narrow = Uses.NarrowTypes && hasOneSpace(K) && Rng.percent(50);
  K.Typed = Narrow ? K.Spaces.members().front() : Space::Generic;
  K.OwnFrame = false;
  return K;
}

Field Types::anyField() {
  const Shape *Older =
      Shapes.empty() ? nullptr : &Shapes[Rng.below(Shapes.size())];
  const bool Small =
      Older && Older->Pointers.size() <= MostPointersOfANestedShape;
  return Rng.choose<Field>(
      {{3, [&] { return Field{Field::Data, Rng.between(1, 3)}; }},
       {6,
        [&] {
          return Field{Field::Pointer, Rng.oneOf({1U, 1U, 1U, 2U}),
                       declared(Rng.pick(DataKinds))};
        }},
       {when(Older, 2),
        [&] { return Field{Field::Pointer, 1, declared(pointerTo(*Older))}; }},
       {when(Small, 2), [&] {
          return Field{Field::Record, Rng.oneOf({1U, 1U, 2U}), {}, Older};
        }}});
}

bool Types::isStatic(const Kind &K) const {
  if (K.Nullable)
    return true;
  return K.Spaces.has(Space::Global) && (Uses.Lanes == 1 || !K.Writable) &&
         (!K.Pointee || K.Pointee->Static);
}

const Shape &Types::addShape(SmallVector<Field, 4> Fields) {
  Shape &New = Shapes.emplace_back();
  if (Uses.Nulls && Rng.percent(15)) {
    Kind Next = pointerTo(New);
    Next.Nullable = Next.Writable = true;
    Fields.push_back({Field::Pointer, 1, makePossible(Next)});
  }
  New.Fields = std::move(Fields);

  SmallVector<Type *> Members;
  for (const Field &F : New.Fields) {
    Type *Element = elementTypeOf(F);
    Members.push_back(F.Count == 1 ? Element
                                   : ArrayType::get(Element, F.Count));
    if (F.Holds == Field::Pointer)
      New.Pointers.append(F.Count, F.Target);
    for (unsigned Index = 0; F.Nested && Index != F.Count; ++Index)
      New.Pointers.append(F.Nested->Pointers);
  }
  New.Type = StructType::get(Context, Members);
  New.Static = all_of(New.Pointers, [&](const Kind &K) { return isStatic(K); });
  return New;
}

const Shape &Types::anyShape() {
  if (!Shapes.empty() && (Shapes.size() >= MostShapes || Rng.percent(80)))
    return Shapes[Rng.below(Shapes.size())];
  SmallVector<Field, 4> Fields = {{Field::Pointer, Rng.oneOf({1U, 1U, 2U, 3U}),
                                   declared(Rng.pick(DataKinds))}};
  for (unsigned Count = Rng.below(3); Count != 0; --Count)
    Fields.push_back(anyField());
  std::swap(Fields.front(), Fields[Rng.below(Fields.size())]);
  return addShape(std::move(Fields));
}

const Shape &Types::staticShape() {
  if (const Shape &Existing = anyShape(); Existing.Static)
    return Existing;
  SmallVector<Field, 4> Fields;
  for (unsigned Count = Rng.between(1, 2); Count != 0; --Count) {
    Kind K = anyKind();
    if (K.Pointee && !K.Pointee->Static)
      K = Rng.pick(DataKinds);
    K.Spaces.add(Space::Global);
    K.Writable &= Uses.Lanes == 1;
    Fields.push_back({Field::Pointer, Rng.oneOf({1U, 1U, 2U}), declared(K)});
    if (Rng.percent(30))
      Fields.push_back({Field::Data, Rng.between(1, 3)});
  }
  return addShape(std::move(Fields));
}

std::pair<const Shape *, unsigned> Types::holderOf(const Field &Wanted) {
  SmallVector<std::pair<const Shape *, unsigned>> Found;
  for (const Shape &S : Shapes)
    for (const auto [Number, F] : enumerate(S.Fields))
      if (canStandIn(F, Wanted))
        Found.emplace_back(&S, Number);
  if (!Found.empty())
    return Rng.pick(Found);
  if (Shapes.size() >= MostShapes)
    return {nullptr, 0};

  SmallVector<Field, 4> Fields;
  for (unsigned Count = Rng.below(3); Count != 0; --Count)
    Fields.push_back(anyField());
  const unsigned Number = Rng.below(Fields.size() + 1);
  Field &Added = *Fields.insert(Fields.begin() + Number, Wanted);
  Added.Target = declared(Added.Target.lasting(Life::Frame));
  return {&addShape(std::move(Fields)), Number};
}

Type *Types::typeOf(const Kind &K) const {
  return PointerType::get(Context, numberOf(K.Typed));
}

Type *Types::elementTypeOf(const Field &F) const {
  if (F.Holds == Field::Data)
    return Type::getInt32Ty(Context);
  return F.Holds == Field::Pointer ? typeOf(F.Target) : F.Nested->Type;
}

} // namespace attune::fuzz
