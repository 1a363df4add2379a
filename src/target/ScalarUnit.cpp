#include "target/ScalarUnit.h"

#include "target/Space.h"

#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;

namespace attune {

static bool enablesFlatScratch(const Function &F) {
  // The last mention of a feature counts.
  StringRef Features = F.getFnAttribute("target-features").getValueAsString();
  size_t At = Features.rfind("enable-flat-scratch");
  return At != StringRef::npos && Features.take_front(At).ends_with('+');
}

ScalarUnit::ScalarUnit(const Function &F, StringRef DefaultChip)
    : Layout(&F.getDataLayout()),
      IsAMDGPU(F.getParent()->getTargetTriple().isAMDGCN()) {
  if (!IsAMDGPU)
    return;
  StringRef Chip = F.getFnAttribute("target-cpu").getValueAsString();
  AMDGPU::IsaVersion Isa =
      AMDGPU::getIsaVersion(Chip.empty() ? DefaultChip : Chip);
  HasFloats = std::pair(Isa.Major, Isa.Minor) >= std::pair(11U, 5U);
  HasHalfWords = Isa.Major >= 8;
  HasScalarBase = Isa.Major >= 9;
  HasFlatStack = Isa.Major >= 11 || (Isa.Major == 9 && Isa.Minor >= 4) ||
                 (Isa.Major >= 9 && enablesFlatScratch(F));
}

bool ScalarUnit::existsFor(const Module &M) {
  return M.getTargetTriple().isAMDGCN() || M.getTargetTriple().isNVPTX();
}

bool ScalarUnit::computes(const Type *Ty) const {
  if (Ty->isFloatTy() || Ty->isHalfTy())
    return HasFloats;
  if (!Ty->isIntOrIntVectorTy())
    return false;
  // Narrow elements are packed, which only the vector unit can do; and a
  // divergent bit is a scalar mask already.
  unsigned Bits = Ty->getScalarSizeInBits();
  return Bits >= (Ty->isVectorTy() ? 32 : 8) && Bits <= 64;
}

bool ScalarUnit::compares(const Type *Ty) const {
  return computes(Ty) && Ty->getScalarSizeInBits() <= 32;
}

bool ScalarUnit::takesScalarBaseIn(unsigned Space) const {
  return HasScalarBase && (Space == numberOf(Space::Global) ||
                           Space == numberOf(Space::Constant));
}

bool ScalarUnit::toleratesStrayBaseIn(unsigned Space) const {
  // AMDGPU picks a generic access's memory, and checks a private one's bounds,
  // before it adds a constant offset.
  return !IsAMDGPU ||
         (Space != GenericSpace && Space != numberOf(Space::Private));
}

bool readsBlockWideRegister(const IntrinsicInst &Call) {
  StringRef Name = Call.getCalledFunction()->getName();
  return Name.consume_front("llvm.nvvm.read.ptx.sreg.") &&
         is_contained({"ctaid", "nctaid", "ntid", "clusterid", "nclusterid",
                       "warpsize", "gridid"},
                      Name.split('.').first);
}

bool hasScalarParameters(const Function &F) {
  return F.getParent()->getTargetTriple().isAMDGCN() &&
         (F.getCallingConv() == CallingConv::C ||
          F.getCallingConv() == CallingConv::Fast);
}

std::optional<unsigned> ScalarUnit::wordsOf(Type *Ty) const {
  // These travel in 32 bits.
  if (Ty->isIntegerTy() && Ty->getIntegerBitWidth() <= 32)
    return 1;

  // `llc` aborts on a readfirstlane of any other type.
  Type *Element = Ty->getScalarType();
  bool IsPlain =
      Element->isIntegerTy() || Element->isFloatingPointTy() ||
      (Element->isPointerTy() && !Layout->isNonIntegralPointerType(Element));
  if (!IsPlain || Ty->isScalableTy())
    return std::nullopt;
  uint64_t ElementBits = Layout->getTypeSizeInBits(Element);
  uint64_t Bits = Layout->getTypeSizeInBits(Ty);
  if (!is_contained({16U, 32U, 64U}, ElementBits) || Bits > 256 ||
      (ElementBits == 16 && !HasHalfWords))
    return std::nullopt;
  if (Ty->isVectorTy() &&
      (Bits == ElementBits || (ElementBits == 16 && !isPowerOf2_64(Bits))))
    return std::nullopt;
  return divideCeil(Bits, 32);
}

} // namespace attune
