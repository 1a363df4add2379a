#include "target/GpuTarget.h"

#include "ir/Releases.h"

#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {
namespace {

class AMDGPUTarget final : public GpuTarget {
public:
  AMDGPUTarget(const Module &M, const TargetMachine *Machine);

  std::optional<Space> assumedSpace(const Value &Generic) const override;
  std::optional<Space> spaceTestedBy(const Value &V) const override;
  bool hasGenericAllocas() const override { return false; }
  bool castsKeepNull() const override { return true; }
  bool constantIsGlobal() const override { return true; }
  /// The address sanitizer moves shared variables to global memory.
  bool keepsObjectsIn(Space S) const override {
    return S != Space::Shared || !IsSanitized;
  }
  bool sharesStacks() const override { return SharesStacks; }
  bool hostPassesGlobalPointers() const override { return true; }
  bool constantMemoryHoldsGlobalPointers() const override { return true; }
  SmallVector<StringRef, 3> attributesFalsifiedByCast(const Function &F,
                                                      Space S) const override;

  bool canAccessIn(const Use &Address, Space S) const override;
  bool gainsFromExcludedSpaces() const override { return true; }
  bool readsByValAtCall() const override { return false; }
  bool predicatesLoads() const override { return false; }

  ScalarUnit scalarUnitOf(const Function &F) const override;
  bool readsUniformRegister(const IntrinsicInst & /*Call*/) const override {
    return false;
  }
  bool hasScalarParameters() const override { return true; }

protected:
  bool isBarrier(StringRef Intrinsic) const override {
    return Intrinsic.contains(".barrier");
  }

private:
  /// As in {12, 5} for gfx1250. It is {0, 0} if the chip is not known.
  using Generation = std::pair<unsigned, unsigned>;

  Generation generationOf(const Function &F) const {
    AMDGPU::IsaVersion Isa = AMDGPU::getIsaVersion(chipOf(F));
    return {Isa.Major, Isa.Minor};
  }

  bool IsSanitized = false;
  bool SharesStacks = false;
};

} // namespace

AMDGPUTarget::AMDGPUTarget(const Module &M, const TargetMachine *Machine)
    : GpuTarget(M, Machine) {
  AttributeSet Previous;
  bool IsFirst = true;
  for (const Function &F : M) {
    IsSanitized |= F.hasFnAttribute(Attribute::SanitizeAddress);
    AttributeSet Own = F.getAttributes().getFnAttrs();
    if (F.isDeclaration() ||
        (!std::exchange(IsFirst, false) && Own == Previous))
      continue;
    Previous = Own;
    // If the chip is not named yet, it may turn out to be any.
    StringRef Chip = chipOf(F);
    SharesStacks |= Chip.empty() || Chip.starts_with("generic") ||
                    generationOf(F) >= Generation(12, 5) ||
                    enables(F, "globally-addressable-scratch");
  }
}

std::optional<Space> AMDGPUTarget::assumedSpace(const Value &Generic) const {
  // LLVM counts amdgpu_gfx functions as entry points, yet anyone may call them
  // with any pointer.
  const auto *Param = dyn_cast<Argument>(&Generic);
  if (Param && isCallableCC(Param->getParent()->getCallingConv()))
    return std::nullopt;
  return GpuTarget::assumedSpace(Generic);
}

std::optional<Space> AMDGPUTarget::spaceTestedBy(const Value &V) const {
  const auto *Call = dyn_cast<CallInst>(&V);
  switch (Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic) {
  case Intrinsic::amdgcn_is_shared:
    return Space::Shared;
  case Intrinsic::amdgcn_is_private:
    return Space::Private;
  default:
    return std::nullopt;
  }
}

SmallVector<StringRef, 3>
AMDGPUTarget::attributesFalsifiedByCast(const Function &F, Space S) const {
  SmallVector<StringRef, 3> Falsified;
  if (hasGenericBits(S))
    return Falsified;
  if (S == Space::Private)
    Falsified.push_back("amdgpu-no-flat-scratch-init");
  // Before GFX9 the apertures come from the queue or the implicit arguments.
  if (generationOf(F) < Generation(9, 0))
    Falsified.append({"amdgpu-no-queue-ptr", "amdgpu-no-implicitarg-ptr"});
  return Falsified;
}

bool AMDGPUTarget::canAccessIn(const Use &Address, Space S) const {
  // llc aborts even on an atomic load of constant memory.
  if (S == Space::Constant && cast<Instruction>(Address.getUser())->isAtomic())
    return false;
  return GpuTarget::canAccessIn(Address, S);
}

ScalarUnit AMDGPUTarget::scalarUnitOf(const Function &F) const {
  Generation Is = generationOf(F);
  bool HasFlatStack =
      Is >= Generation(11, 0) ||
      (Is >= Generation(9, 4) && Is < Generation(10, 0)) ||
      (Is >= Generation(9, 0) && enables(F, "enable-flat-scratch"));
  return {.EmitsMachineCode = true,
          .HasHalfWords = Is >= Generation(8, 0),
          .HasFloats = Is >= Generation(11, 5),
          .HasScalarBase = Is >= Generation(9, 0),
          .ChecksPartialAddresses = true,
          .ReceivesInReg = HasFlatStack || !has(Defect::InRegOverBufferStack)};
}

std::unique_ptr<GpuTarget> createAMDGPU(const Module &M,
                                        const TargetMachine *Machine) {
  return std::make_unique<AMDGPUTarget>(M, Machine);
}

} // namespace attune
