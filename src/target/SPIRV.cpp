// SPIR-V for compute kernels, as OpenCL, SYCL and chipStar emit it. A driver
// compiles it later, for a chip that we do not know. So the rules here are
// those of the format, and none comes from TTI: LLVM has no back end for
// `spir64`.

#include "target/GpuTarget.h"

#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

/// No pointer is ever in `Space::Cluster`.
constexpr SpaceNumbering SPIRVSpaces(4, {1, 3, 2, 0, UINT8_MAX});

bool isSPIRVKernelTarget(const Triple &Target) {
  // AMD's flavour is AMDGPU's IR in disguise, with its intrinsics and assembly.
  return is_contained({Triple::spirv64, Triple::spir64}, Target.getArch()) &&
         Target.getVendor() != Triple::AMD && Target.getOS() != Triple::Vulkan;
}

const SpaceNumbering &numberingOf(const Triple &Target) {
  return isSPIRVKernelTarget(Target) ? SPIRVSpaces : NativeSpaces;
}

bool existsInSPIRV(const Type &Ty) {
  if (const auto *Vector = dyn_cast<FixedVectorType>(&Ty))
    return is_contained({2U, 3U, 4U, 8U, 16U}, Vector->getNumElements()) &&
           !Ty.isPtrOrPtrVectorTy() && existsInSPIRV(*Vector->getElementType());
  if (Ty.isIntegerTy())
    return is_contained({8U, 16U, 32U, 64U}, Ty.getIntegerBitWidth());
  return Ty.isPointerTy() || Ty.isHalfTy() || Ty.isFloatTy() || Ty.isDoubleTy();
}

namespace {

class SPIRVTarget final : public GpuTarget {
public:
  explicit SPIRVTarget(const Module &M) : GpuTarget(M, /*Machine=*/nullptr) {}

  bool isNative() const override { return false; }

  /// Clang lowers `to_global` and its like to calls that take any pointer.
  std::optional<Space> spaceTestedBy(const Value & /*V*/) const override {
    return std::nullopt;
  }
  bool hasGenericAllocas() const override { return false; }
  /// But the bits of a narrow null are the driver's choice, so it stays a cast.
  bool castsKeepNull() const override { return true; }
  bool constantIsGlobal() const override { return false; }
  /// The driver's LLVM may replace a local copy by its source, and no pin
  /// against that survives the translation to SPIR-V.
  bool mayCastToPrivate() const override { return false; }
  bool hostPassesGlobalPointers() const override { return true; }
  bool constantMemoryHoldsGlobalPointers() const override { return false; }
  SmallVector<StringRef, 3>
  attributesFalsifiedByCast(const Function & /*F*/,
                            Space /*S*/) const override {
    return {};
  }

  /// OpenCL defines atomics in global and shared memory only.
  bool canAccessIn(const Use &Address, Space S) const override {
    if (cast<Instruction>(Address.getUser())->isAtomic())
      return S == Space::Global || S == Space::Shared;
    return GpuTarget::canAccessIn(Address, S);
  }
  bool hasFormIn(const Instruction &Access, Space /*S*/) const override {
    return !isa<CallBase>(Access) || isa<MemIntrinsic>(Access);
  }
  bool keepsVolatileIn(const Instruction &Access, Space /*S*/) const override {
    return !isa<CallBase>(Access);
  }
  /// Khronos' translator aborts if only the destination does.
  bool needsAlignedCopySource() const override { return true; }
  bool gainsFromExcludedSpaces() const override { return false; }
  bool readsByValAtCall() const override { return false; }
  bool predicatesLoads() const override { return false; }

  ScalarUnit scalarUnitOf(const Function & /*F*/) const override { return {}; }
  bool readsUniformRegister(const IntrinsicInst & /*Call*/) const override {
    return false;
  }
  bool hasScalarParameters() const override { return false; }

protected:
  /// Barriers are calls of declared functions, and so unknown code.
  bool isBarrier(StringRef /*Intrinsic*/) const override { return false; }
};

} // namespace

std::unique_ptr<GpuTarget> createSPIRV(const Module &M) {
  return std::make_unique<SPIRVTarget>(M);
}

} // namespace attune
