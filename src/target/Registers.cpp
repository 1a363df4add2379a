// LLVM assigns registers in each back end's calling convention, which cannot be
// queried without a MachineFunction. The counts here are those of LLVM 22.

#include "target/Registers.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

/// More registers than any target has, and small enough not to overflow a sum.
constexpr uint64_t Plenty = 1024;

Registers::Registers(const Module &M, int Integers, int Floats, int LongDoubles)
    : M(&M), Integers(Integers), Floats(Floats), LongDoubles(LongDoubles) {}

Registers Registers::forOperands(const Module &M) {
  const Triple &Target = M.getTargetTriple();
  if (Target.isAMDGCN())
    return {M, 31, 0, 0};
  // PTX has no limit. This one bounds the code at each call.
  if (Target.isNVPTX())
    return {M, 64, 0, 0};
  if (Target.getArch() == Triple::x86_64)
    return Target.isOSWindows() ? Registers(M, 2, 2, 0) : Registers(M, 6, 8, 0);
  if (Target.isAArch64() || Target.isRISCV() || Target.isPPC64())
    return {M, 8, 8, 0};
  return {M, 2, 0, 0};
}

Registers Registers::forResults(const Module &M) {
  const Triple &Target = M.getTargetTriple();
  if (Target.isAMDGCN() || Target.isNVPTX())
    return {M, 32, 0, 0};
  if (Target.getArch() == Triple::x86_64)
    return {M, 3, 2, 2};
  if (Target.isAArch64())
    return {M, 8, 8, 0};
  if (Target.isWasm() || Target.isBPF() || Target.isSPIROrSPIRV())
    return {M, 1, 0, 0};
  return {M, 2, 0, 0};
}

void Registers::add(Type *Ty, int Sign) {
  const DataLayout &Layout = M->getDataLayout();
  const Triple &Target = M->getTargetTriple();
  bool IsGPU = Target.isAMDGCN() || Target.isNVPTX();
  bool HasFloats = Target.getArch() == Triple::x86_64 || Target.isAArch64();

  SmallVector<std::pair<Type *, uint64_t>> Work = {{Ty, 1}};
  while (!Work.empty()) {
    auto [Part, Times] = Work.pop_back_val();
    if (Part->isArrayTy())
      Times = std::min(Plenty,
                       Times * std::min(Plenty, Part->getArrayNumElements()));
    if (Part->isAggregateType()) {
      for (Type *Element : Part->subtypes())
        Work.emplace_back(Element, Times);
      continue;
    }
    if (!Part->isSized())
      continue;
    uint64_t Bytes = Layout.getTypeStoreSize(Part).getKnownMinValue();
    auto Count = [&](uint64_t Width) {
      return Sign * static_cast<long>(
                        Times * std::min(Plenty, divideCeil(Bytes, Width)));
    };
    if (Part->isX86_FP80Ty())
      LongDoubles += Count(Bytes);
    else if (HasFloats && (Part->isFloatingPointTy() || Part->isVectorTy()))
      Floats += Count(16);
    else
      Integers += Count(IsGPU ? 4 : Layout.getPointerSize());
  }
}

bool Registers::spillsMoreThan(const Registers &Before) const {
  return Integers < std::min(0L, Before.Integers) ||
         Floats < std::min(0L, Before.Floats) ||
         LongDoubles < std::min(0L, Before.LongDoubles);
}

CallRegisters::CallRegisters(const Function &F)
    : Operands(Registers::forOperands(*F.getParent())),
      Results(Registers::forResults(*F.getParent())) {
  for (const Argument &Param : F.args())
    if (!Param.hasByValAttr())
      Operands.take(Param.getType());
  Results.take(F.getReturnType());
}

bool passesFloatsExactly(const Function &F) {
  // The x87 unit quiets a signalling NaN.
  if (F.getParent()->getTargetTriple().getArch() == Triple::x86 ||
      F.getFnAttribute("use-soft-float").getValueAsString() == "true")
    return false;
  return none_of(
      split(F.getFnAttribute("target-features").getValueAsString(), ','),
      [](StringRef Feature) {
        return is_contained(
            {"-sse", "-sse2", "-x87", "-fp-armv8", "-neon", "+soft-float"},
            Feature);
      });
}

} // namespace attune
