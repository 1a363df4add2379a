#include "out-argument/usage/Fields.h"

#include "target/GpuTarget.h"
#include "target/Registers.h"

#include "llvm/IR/Argument.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

constexpr uint64_t WidestInteger = 8;

bool Shape::add(const Part &New) {
  for (Part &Known : Parts)
    if (Known.Offset == New.Offset && Known.Size == New.Size &&
        Known.Ty == New.Ty)
      return std::exchange(Known.Alignment,
                           std::min(Known.Alignment, New.Alignment)) >
             New.Alignment;
  Parts.push_back(New);
  return true;
}

static bool canBeField(Type *Ty, const DataLayout &Layout) {
  Type *Scalar = Ty->getScalarType();
  return (Scalar->isIntOrPtrTy() || Scalar->isFloatingPointTy()) &&
         (Scalar == Ty || Layout.typeSizeEqualsStoreSize(Scalar));
}

bool collectParts(Type *Ty, int64_t Offset, int64_t From, uint64_t Size,
                  const DataLayout &Layout,
                  SmallVectorImpl<Shape::Part> &Parts) {
  if (!Ty->isSized() || Ty->isScalableTy())
    return false;
  SmallVector<std::pair<Type *, int64_t>> Work = {{Ty, Offset}};
  while (!Work.empty()) {
    auto [Inner, At] = Work.pop_back_val();
    Shape::Part Whole{At, Layout.getTypeStoreSize(Inner), Inner, Align(1)};
    if (Whole.Size == 0 || !Whole.overlaps(From, Size))
      continue;
    if (auto *Struct = dyn_cast<StructType>(Inner)) {
      // A union is declared as just one of its members.
      if (Struct->hasName() && Struct->getName().starts_with("union."))
        return false;
      for (auto [Element, Start] :
           zip(Struct->elements(),
               Layout.getStructLayout(Struct)->getMemberOffsets()))
        Work.emplace_back(Element, At + Start.getFixedValue());
    } else if (Inner->isArrayTy()) {
      int64_t Stride = Layout.getTypeAllocSize(Inner->getArrayElementType());
      int64_t Last = std::min<int64_t>(From + Size, At + Whole.Size);
      for (At += std::max<int64_t>(0, From - At) / Stride * Stride; At < Last;
           At += Stride)
        Work.emplace_back(Inner->getArrayElementType(), At);
    } else if (canBeField(Inner, Layout)) {
      Parts.push_back(Whole);
    } else {
      return false;
    }
  }
  return true;
}

/// Scalarizes each vector that overlaps an access of another type or offset.
static SmallVector<Shape::Part> withVectorsSplit(ArrayRef<Shape::Part> Parts) {
  SmallVector<Shape::Part> Split;
  for (const Shape::Part &Part : Parts) {
    auto *Vector = dyn_cast_or_null<FixedVectorType>(Part.Ty);
    auto Differs = [&](const Shape::Part &Other) {
      return Other.overlaps(Part.Offset, Part.Size) &&
             (Other.Ty != Part.Ty || Other.Offset != Part.Offset);
    };
    if (!Vector || none_of(Parts, Differs)) {
      Split.push_back(Part);
      continue;
    }
    uint64_t Size = Part.Size / Vector->getNumElements();
    for (uint64_t At = 0; At != Part.Size; At += Size)
      Split.push_back({Part.Offset + static_cast<int64_t>(At), Size,
                       Vector->getElementType(),
                       commonAlignment(Part.Alignment, At)});
  }
  return Split;
}

/// Chooses the type of \p Field. Any access that overlaps it covers it whole.
static Objection chooseType(ArrayRef<Shape::Part> Parts, uint64_t Size,
                            LLVMContext &Context, const DataLayout &Layout,
                            OutputField &Field) {
  Type *Common = nullptr;
  bool Agree = true;
  bool FitsInteger = true;

  bool IsUntyped = false;
  Field.Alignment = Align(16);
  for (const Shape::Part &Part : Parts) {
    if (!Part.overlaps(Field.Offset, Size))
      continue;
    Field.Alignment =
        std::min(Field.Alignment,
                 commonAlignment(Part.Alignment, Field.Offset - Part.Offset));

    IsUntyped |= !Part.Ty;
    if (!Part.Ty)
      continue;
    Agree &= Part.Size == Size && (!Common || Common == Part.Ty);
    // An integer would lose a pointer's provenance.
    FitsInteger &= !Part.Ty->isPtrOrPtrVectorTy() &&
                   Layout.typeSizeEqualsStoreSize(Part.Ty);
    Common = Part.Ty;
  }

  if (!Agree && !FitsInteger)
    return refusal::MixedTypes;
  // An `i1` field would drop the other bits of a memset or passed-through byte.
  if (Common && (IsUntyped || (Field.In && Field.Out)) &&
      !Layout.typeSizeEqualsStoreSize(Common))
    Agree = false;
  Field.Ty = Common && Agree ? Common : Type::getIntNTy(Context, Size * 8);
  return {};
}

/// Splits an integer of between 64 and 128 bits: NVPTX would declare it as
/// `.b128`, which older chips and versions of PTX lack.
static Objection addField(OutputField Field,
                          SmallVectorImpl<OutputField> &Fields) {
  auto *Integer = dyn_cast<IntegerType>(Field.Ty);
  if (unsigned Bits = Integer ? Integer->getBitWidth() : 0;
      Bits > 64 && Bits < 128) {
    if (Bits % 8 != 0)
      return refusal::MixedTypes;
    Fields.emplace_back(Field).Ty = Type::getInt64Ty(Integer->getContext());
    Field.Offset += WidestInteger;
    Field.Ty = Type::getIntNTy(Integer->getContext(), Bits - 64);
    Field.Alignment = commonAlignment(Field.Alignment, WidestInteger);
  }
  Fields.push_back(Field);
  return {};
}

Objection Shape::cutIntoFields(const Bytes &In, const Bytes &Out,
                               const DataLayout &Layout, LLVMContext &Context,
                               SmallVectorImpl<OutputField> &Fields) const {
  SmallVector<Part> Split = withVectorsSplit(Parts);
  SmallVector<int64_t> Cuts;
  for (const Part &Each : Split)
    Cuts.append({Each.Offset, Each.Offset + static_cast<int64_t>(Each.Size)});
  sort(Cuts);
  Cuts.erase(unique(Cuts), Cuts.end());

  for (auto [From, To] : zip(Cuts, drop_begin(Cuts, !Cuts.empty()))) {
    bool IsTyped = any_of(Split, [From, To](const Part &Each) {
      return Each.Ty && Each.overlaps(From, To - From);
    });
    for (int64_t At = From; At != To;) {
      uint64_t Size =
          IsTyped ? To - At
                  : bit_floor(std::min<uint64_t>(To - At, WidestInteger));
      Bytes Own = Bytes::range(At, Size);
      OutputField Field{At, nullptr, Align(1), !(Own & In).empty(),
                        !(Own & Out).empty()};
      At += Size;
      if (!Field.In && !Field.Out)
        continue;
      if (Objection Why = chooseType(Split, Size, Context, Layout, Field))
        return Why;
      // The callee's stores may never run, so their alignment proves nothing.
      if (Field.In)
        Field.Alignment = Align(1);
      if (Objection Why = addField(Field, Fields))
        return Why;
    }
  }
  return Fields.empty() ? refusal::NeverAccessed : Objection();
}

uint64_t sizeOf(ArrayRef<OutputField> Fields, const DataLayout &Layout) {
  uint64_t Size = 0;
  for (const OutputField &Field : Fields)
    Size += Layout.getTypeStoreSize(Field.Ty);
  return Size;
}

bool canPass(ArrayRef<OutputField> Fields, const Function &F) {
  const Triple &Target = F.getParent()->getTargetTriple();
  if (isSPIRVKernelTarget(Target))
    return all_of(Fields, [](const OutputField &Field) {
      return existsInSPIRV(*Field.Ty);
    });
  return !hasDefect(Target, Defect::UnpassableType) ||
         none_of(Fields, [](const OutputField &Field) {
           return Field.Ty->isVectorTy() ||
                  (Field.Ty->getScalarSizeInBits() > 64 &&
                   !Field.Ty->isIntegerTy(128));
         });
}

bool convertWithin(CallRegisters &Free, const Argument &Param,
                   ArrayRef<OutputField> Fields) {
  CallRegisters After = Free;
  if (!Param.hasByValAttr())
    After.Operands.release(Param.getType());
  for (const OutputField &Field : Fields) {
    if (Field.In)
      After.Operands.take(Field.Ty);
    if (Field.Out)
      After.Results.take(Field.Ty);
  }
  if (After.Operands.spillsMoreThan(Free.Operands) ||
      After.Results.spillsMoreThan(Free.Results))
    return false;
  Free = After;
  return true;
}

} // namespace attune
