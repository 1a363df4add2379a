#include "out-argument/usage/Fields.h"

#include "ir/OffsetUses.h"

#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

static Type *declaredTypeOf(const Value &Object) {
  if (const auto *Variable = dyn_cast<AllocaInst>(&Object))
    return Variable->getAllocatedType();
  if (const auto *Variable = dyn_cast<GlobalVariable>(&Object))
    return Variable->getValueType();
  const auto *Param = dyn_cast<Argument>(&Object);
  return Param ? Param->getPointeeInMemoryValueType() : nullptr;
}

/// The arithmetic C type that a TBAA tag names, if it has \p Size bytes.
static Type *numberTagged(const MDNode *Tag, uint64_t Size) {
  const auto *Scalar = Tag && Tag->getNumOperands() > 1
                           ? dyn_cast_or_null<MDNode>(Tag->getOperand(1))
                           : nullptr;
  const auto *Name = Scalar && Scalar->getNumOperands()
                         ? dyn_cast_or_null<MDString>(Scalar->getOperand(0))
                         : nullptr;
  if (!Name)
    return nullptr;
  LLVMContext &Context = Tag->getContext();
  auto Is = [&](StringRef Wanted, uint64_t Bytes) {
    return Name->getString() == Wanted && Size == Bytes;
  };
  if (Is("float", 4))
    return Type::getFloatTy(Context);
  if (Is("double", 8))
    return Type::getDoubleTy(Context);
  if (Is("short", 2) || Is("int", 4) || Is("long", 8) || Is("long long", 8))
    return Type::getIntNTy(Context, Size * 8);
  return nullptr;
}

/// `!tbaa.struct` lists each member as offset, size and tag.
static SmallVector<Shape::Part> partsOfStruct(const MDNode *Members) {
  SmallVector<Shape::Part> Parts;
  for (unsigned I = 0; Members && I + 2 < Members->getNumOperands(); I += 3) {
    const auto *Offset =
        mdconst::dyn_extract_or_null<ConstantInt>(Members->getOperand(I));
    const auto *Size =
        mdconst::dyn_extract_or_null<ConstantInt>(Members->getOperand(I + 1));
    Type *Ty =
        Offset && Size
            ? numberTagged(dyn_cast_or_null<MDNode>(Members->getOperand(I + 2)),
                           Size->getLimitedValue())
            : nullptr;
    if (!Ty)
      return {};
    Parts.push_back(
        {static_cast<int64_t>(Offset->getLimitedValue(Bytes::End * 2)),
         Size->getZExtValue(), Ty, Align(1)});
  }
  return Parts;
}

static bool coverExactly(MutableArrayRef<Shape::Part> Parts, uint64_t Size,
                         const DataLayout &Layout) {
  sort(Parts, [](const Shape::Part &L, const Shape::Part &R) {
    return L.Offset < R.Offset;
  });
  uint64_t Covered = 0;
  for (const Shape::Part &Part : Parts) {
    // An `i8` proves nothing: front ends declare untyped memory as bytes.
    if (std::cmp_not_equal(Part.Offset, Covered) || Part.Size == 1 ||
        !Layout.typeSizeEqualsStoreSize(Part.Ty))
      return false;
    Covered += Part.Size;
  }
  return Covered == Size;
}

SmallVector<Shape::Part> declaredPartsOf(const Value &Address, uint64_t Size,
                                         const DataLayout &Layout) {
  int64_t Start = 0;
  Type *Ty = declaredTypeOf(baseOf(Address, Start, Layout));
  SmallVector<Shape::Part> Parts;
  if (!Ty || !collectParts(Ty, -Start, 0, Size, Layout, Parts) ||
      !coverExactly(Parts, Size, Layout))
    Parts.clear();
  return Parts;
}

SmallVector<Shape::Part> partsCopiedBy(const MemCpyInst &Copy, uint64_t Size) {
  const DataLayout &Layout = Copy.getDataLayout();
  for (const Value *Side : {Copy.getRawSource(), Copy.getRawDest()})
    if (auto Parts = declaredPartsOf(*Side, Size, Layout); !Parts.empty())
      return Parts;
  auto Parts = partsOfStruct(Copy.getMetadata(LLVMContext::MD_tbaa_struct));
  if (!coverExactly(Parts, Size, Layout))
    Parts.clear();
  return Parts;
}

} // namespace attune
