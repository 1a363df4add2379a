#include "target/GpuTarget.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace attune {

std::unique_ptr<GpuTarget> GpuTarget::create(Module &M, MakeTargetInfo MakeInfo,
                                             const TargetMachine *Machine) {
  std::unique_ptr<GpuTarget> Target;
  if (isSPIRVKernelTarget(M.getTargetTriple())) {
    Target = createSPIRV(M);
    Target->Info = std::make_unique<TargetTransformInfo>(M.getDataLayout());
    return Target;
  }
  if (M.getTargetTriple().isAMDGCN())
    Target = createAMDGPU(M, Machine);
  else if (M.getTargetTriple().isNVPTX())
    Target = createNVPTX(M, Machine);
  else
    return nullptr;

  // One function's TTI serves for the whole module, but not that of a graphics
  // shader, which reports no generic space.
  for (Function &F : M) {
    if (F.isDeclaration())
      continue;
    if (TargetTransformInfo Own = MakeInfo(F);
        Own.getFlatAddressSpace() == Target->genericSpace()) {
      Target->Info = std::make_unique<TargetTransformInfo>(std::move(Own));
      break;
    }
  }
  return Target;
}

GpuTarget::GpuTarget(const Module &M, const TargetMachine *Machine)
    : SpaceNumbering(numberingOf(M.getTargetTriple())), M(M), Machine(Machine) {
}

GpuTarget::~GpuTarget() = default;

bool GpuTarget::has(Defect D) const {
  return hasDefect(M.getTargetTriple(), D);
}

StringRef GpuTarget::chipOf(const Function &F) const {
  Attribute Own = F.getFnAttribute("target-cpu");
  return Own.isValid() || !Machine ? Own.getValueAsString()
                                   : Machine->getTargetCPU();
}

bool GpuTarget::enables(const Function &F, StringRef Feature) const {
  // As in the back end, a function's list replaces that of the machine, and the
  // last mention of a feature counts.
  Attribute Own = F.getFnAttribute("target-features");
  StringRef Features = Own.isValid() || !Machine
                           ? Own.getValueAsString()
                           : Machine->getTargetFeatureString();
  bool IsOn = false;
  for (StringRef Mention : split(Features, ','))
    if (Mention.substr(1) == Feature)
      IsOn = Mention.starts_with('+');
  return IsOn;
}

std::optional<Space> GpuTarget::assumedSpace(const Value &Generic) const {
  assert(isGenericPointer(Generic.getType()));
  return spaceNumbered(Info->getAssumedAddrSpace(&Generic));
}

bool GpuTarget::hasGenericBits(Space S) const {
  // NVPTX reports no cast as free, but cvta.global is the identity.
  return S == Space::Global ||
         Info->isNoopAddrSpaceCast(numberOf(S), genericSpace());
}

static bool mayWriteThrough(const Use &Address) {
  const auto &Access = *cast<Instruction>(Address.getUser());
  if (const auto *Call = dyn_cast<CallBase>(&Access))
    return !Call->onlyReadsMemory() &&
           !Call->onlyReadsMemory(Call->getArgOperandNo(&Address));
  return !isa<LoadInst>(Access);
}

bool GpuTarget::canAccessIn(const Use &Address, Space S) const {
  return S != Space::Constant || !mayWriteThrough(Address);
}

bool GpuTarget::hasFormIn(const Instruction &Access, Space S) const {
  const auto *Call = dyn_cast<IntrinsicInst>(&Access);
  if (!Call)
    return true;
  // These accept any address, or exist only for global memory.
  if (hasTargetRewriteHook(Access) ||
      Call->getIntrinsicID() == Intrinsic::prefetch)
    return hasGenericBits(S);
  return !Call->getCalledFunction()->isTargetIntrinsic();
}

bool GpuTarget::hasTargetRewriteHook(const Instruction &Access) const {
  const auto *Call = dyn_cast<IntrinsicInst>(&Access);
  SmallVector<int, 2> Operands;
  return Call &&
         Info->collectFlatAddressOperands(Operands, Call->getIntrinsicID());
}

bool GpuTarget::keepsVolatileIn(const Instruction &Access, Space S) const {
  return !isa<CallBase>(Access) &&
         Info->hasVolatileVariant(const_cast<Instruction *>(&Access),
                                  numberOf(S));
}

bool GpuTarget::onlySynchronizes(const CallBase &Call) const {
  const Function *Callee = Call.getCalledFunction();
  return Callee && Callee->isTargetIntrinsic() &&
         isBarrier(Callee->getName()) &&
         none_of(Call.args(), [](const Use &Operand) {
           return Operand->getType()->isPtrOrPtrVectorTy();
         });
}

bool GpuTarget::storesByDescriptor(const CallBase &Call) {
  const Function *Callee = Call.getCalledFunction();
  return Callee && Callee->isTargetIntrinsic() &&
         Callee->getName().contains(".tensor.");
}

} // namespace attune
