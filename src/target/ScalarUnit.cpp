#include "target/ScalarUnit.h"

#include "target/Space.h"

#include "llvm/IR/DataLayout.h"
#include "llvm/IR/Function.h"

using namespace llvm;

namespace attune {

bool ScalarUnit::computes(const Type *Ty) const {
  if (Ty->isFloatTy() || Ty->isHalfTy())
    return HasFloats;
  if (!Ty->isIntOrIntVectorTy())
    return false;
  // Small vector elements are packed, which only the vector unit handles; and
  // even a divergent i1 is a lane mask in SGPRs already.
  unsigned Bits = Ty->getScalarSizeInBits();
  return Bits >= (Ty->isVectorTy() ? 32 : 8) && Bits <= 64;
}

bool ScalarUnit::compares(const Type *Ty) const {
  return computes(Ty) && Ty->getScalarSizeInBits() <= 32;
}

bool ScalarUnit::takesScalarBaseIn(unsigned Space) const {
  return HasScalarBase && (Space == NativeSpaces.numberOf(Space::Global) ||
                           Space == NativeSpaces.numberOf(Space::Constant));
}

bool ScalarUnit::toleratesStrayBaseIn(unsigned Space) const {
  return !ChecksPartialAddresses ||
         (Space != NativeSpaces.genericSpace() &&
          Space != NativeSpaces.numberOf(Space::Private));
}

std::optional<unsigned> ScalarUnit::wordsOf(const Value &V) const {
  Type *Ty = V.getType();
  const auto *Param = dyn_cast<Argument>(&V);
  const DataLayout &Layout = Param ? Param->getParent()->getDataLayout()
                                   : cast<Instruction>(V).getDataLayout();
  // These are extended to one 32-bit register.
  if (Ty->isIntegerTy() && Ty->getIntegerBitWidth() <= 32)
    return 1;

  // `llc` aborts on a readfirstlane of any other type.
  Type *Element = Ty->getScalarType();
  bool IsPlain =
      Element->isIntegerTy() || Element->isFloatingPointTy() ||
      (Element->isPointerTy() && !Layout.isNonIntegralPointerType(Element));
  if (!IsPlain || Ty->isScalableTy())
    return std::nullopt;
  uint64_t ElementBits = Layout.getTypeSizeInBits(Element);
  uint64_t Bits = Layout.getTypeSizeInBits(Ty);
  if (!is_contained({16U, 32U, 64U}, ElementBits) || Bits > 256 ||
      (ElementBits == 16 && !HasHalfWords))
    return std::nullopt;
  if (Ty->isVectorTy() &&
      (Bits == ElementBits || (ElementBits == 16 && !isPowerOf2_64(Bits))))
    return std::nullopt;
  return divideCeil(Bits, 32);
}

} // namespace attune
