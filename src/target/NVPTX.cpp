#include "target/GpuTarget.h"

#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsNVPTX.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {
namespace {

class NVPTXTarget final : public GpuTarget {
public:
  NVPTXTarget(const Module &M, const TargetMachine *Machine)
      : GpuTarget(M, Machine) {}

  bool pointsToCluster(const Value &Generic) const override;
  std::optional<Space> spaceTestedBy(const Value &V) const override;
  bool hasGenericAllocas() const override { return true; }
  bool castsKeepNull() const override { return false; }
  bool constantIsGlobal() const override { return false; }
  bool hostPassesGlobalPointers() const override {
    return M.getTargetTriple().getArch() == Triple::nvptx64 &&
           M.getTargetTriple().getOS() == Triple::CUDA;
  }
  bool constantMemoryHoldsGlobalPointers() const override { return false; }
  SmallVector<StringRef, 3>
  attributesFalsifiedByCast(const Function & /*F*/,
                            Space /*S*/) const override {
    return {};
  }

  bool canAccessIn(const Use &Address, Space S) const override;
  bool hasFormIn(const Instruction &Access, Space S) const override;
  bool gainsFromExcludedSpaces() const override { return false; }
  bool readsByValAtCall() const override { return true; }
  bool predicatesLoads() const override { return true; }

  /// Only ptxas decides what runs in uniform registers.
  ScalarUnit scalarUnitOf(const Function & /*F*/) const override { return {}; }
  bool readsUniformRegister(const IntrinsicInst &Call) const override;
  bool hasScalarParameters() const override { return false; }

protected:
  bool isBarrier(StringRef Intrinsic) const override {
    return Intrinsic.starts_with("llvm.nvvm.bar") ||
           Intrinsic.starts_with("llvm.nvvm.membar") ||
           Intrinsic.starts_with("llvm.nvvm.fence") ||
           Intrinsic.contains(".barrier");
  }
};

} // namespace

/// The generic `mapa` is left out. Machine code reaches a cluster by generic
/// accesses, so a narrow pointer would only have to be converted back.
bool NVPTXTarget::pointsToCluster(const Value &Generic) const {
  const auto *Cast = dyn_cast<AddrSpaceCastInst>(&Generic);
  return Cast && Cast->getSrcAddressSpace() == numberOf(Space::Cluster);
}

std::optional<Space> NVPTXTarget::spaceTestedBy(const Value &V) const {
  const auto *Call = dyn_cast<CallInst>(&V);
  switch (Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic) {
  case Intrinsic::nvvm_isspacep_shared:
    return Space::Shared;
  case Intrinsic::nvvm_isspacep_local:
    return Space::Private;
  case Intrinsic::nvvm_isspacep_global:
    return Space::Global;
  case Intrinsic::nvvm_isspacep_const:
    return Space::Constant;
  default:
    return std::nullopt;
  }
}

/// The back end lowers an atomic load or store of over 64 bits to an exchange.
static bool isWideAtomic(const Instruction &Access) {
  return isa<LoadInst, StoreInst>(Access) && Access.isAtomic() &&
         Access.getDataLayout().getTypeStoreSize(getLoadStoreType(&Access)) > 8;
}

/// On what this rejects, llc aborts or prints PTX that does not exist.
bool NVPTXTarget::canAccessIn(const Use &Address, Space S) const {
  const auto &Access = *cast<Instruction>(Address.getUser());
  if (isWideAtomic(Access))
    return S == Space::Global || S == Space::Shared;
  if (S == Space::Private)
    return !isa<AtomicCmpXchgInst, AtomicRMWInst>(Access);
  // A `memmove` from shared memory may overlap, unlike one between other
  // spaces.
  if (S == Space::Cluster)
    return !isa<MemMoveInst>(Access);
  return GpuTarget::canAccessIn(Address, S);
}

bool NVPTXTarget::hasFormIn(const Instruction &Access, Space S) const {
  // Other overloads verify too, but `llvm.nvvm.atomic.*.gen` stays generic in
  // PTX.
  const auto *Call = dyn_cast<IntrinsicInst>(&Access);
  StringRef Name = Call ? Call->getCalledFunction()->getName() : "";
  if (Name.starts_with("llvm.nvvm.wmma."))
    return S == Space::Global || S == Space::Shared;
  if (Name.starts_with("llvm.nvvm.ldmatrix.") ||
      Name.starts_with("llvm.nvvm.stmatrix."))
    return S == Space::Shared;
  return GpuTarget::hasFormIn(Access, S);
}

bool NVPTXTarget::readsUniformRegister(const IntrinsicInst &Call) const {
  StringRef Name = Call.getCalledFunction()->getName();
  return Name.consume_front("llvm.nvvm.read.ptx.sreg.") &&
         is_contained({"ctaid", "nctaid", "ntid", "clusterid", "nclusterid",
                       "warpsize", "gridid"},
                      Name.split('.').first);
}

std::unique_ptr<GpuTarget> createNVPTX(const Module &M,
                                       const TargetMachine *Machine) {
  return std::make_unique<NVPTXTarget>(M, Machine);
}

} // namespace attune
