#include "target/TargetFacts.h"

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace llvm;

namespace attune {

TargetFacts::TargetFacts(Module &M, MakeTargetInfo MakeInfo)
    : IsAMDGPU(M.getTargetTriple().isAMDGCN()),
      IsCUDA(M.getTargetTriple().getArch() == Triple::nvptx64 &&
             M.getTargetTriple().getOS() == Triple::CUDA),
      MovesShared(IsAMDGPU && any_of(M, [](const Function &F) {
                    return F.hasFnAttribute(Attribute::SanitizeAddress);
                  })) {
  if (!IsAMDGPU && !M.getTargetTriple().isNVPTX())
    return;
  // What we ask is the same for all functions, but a graphics shader reports no
  // generic space.
  for (Function &F : M) {
    if (Info || F.isDeclaration())
      continue;
    if (TargetTransformInfo Own = MakeInfo(F);
        Own.getFlatAddressSpace() == GenericSpace)
      Info = std::make_unique<TargetTransformInfo>(std::move(Own));
  }
}

TargetFacts::~TargetFacts() = default;

std::optional<Space> TargetFacts::assumedSpace(const Value &Generic) const {
  assert(isGenericPointer(Generic.getType()));
  // AMDGPU counts amdgpu_gfx functions as entry points, yet anyone may call
  // them with any pointer.
  if (const auto *Param = dyn_cast<Argument>(&Generic))
    if (IsAMDGPU && isCallableCC(Param->getParent()->getCallingConv()))
      return std::nullopt;
  return spaceNumbered(Info->getAssumedAddrSpace(&Generic));
}

bool TargetFacts::onlySynchronizes(const CallBase &Call) {
  const Function *Callee = Call.getCalledFunction();
  if (!Callee || !Callee->isTargetIntrinsic() ||
      any_of(Call.args(), [](const Use &Operand) {
        return Operand->getType()->isPtrOrPtrVectorTy();
      }))
    return false;
  StringRef Name = Callee->getName();
  return Name.starts_with("llvm.nvvm.bar") ||
         Name.starts_with("llvm.nvvm.membar") ||
         Name.starts_with("llvm.nvvm.fence") || Name.contains(".barrier");
}

bool TargetFacts::storesByDescriptor(const CallBase &Call) {
  const Function *Callee = Call.getCalledFunction();
  return Callee && Callee->isTargetIntrinsic() &&
         Callee->getName().contains(".tensor.");
}

bool TargetFacts::hasGenericBits(Space S) const {
  // NVPTX reports no cast as free, but cvta.global is the identity.
  return S == Space::Global ||
         Info->isNoopAddrSpaceCast(numberOf(S), GenericSpace);
}

static bool mayWriteThrough(const Use &Address) {
  const auto &Access = *cast<Instruction>(Address.getUser());
  if (const auto *Call = dyn_cast<CallBase>(&Access))
    return !Call->onlyReadsMemory() &&
           !Call->onlyReadsMemory(Call->getArgOperandNo(&Address));
  return !isa<LoadInst>(Access);
}

/// NVPTX makes an exchange of such a load or store.
static bool isWideAtomic(const Instruction &Access) {
  return isa<LoadInst, StoreInst>(Access) && Access.isAtomic() &&
         Access.getDataLayout().getTypeStoreSize(getLoadStoreType(&Access)) > 8;
}

bool TargetFacts::canAccessIn(const Use &Address, Space S) const {
  const auto &Access = *cast<Instruction>(Address.getUser());
  // llc aborts on these, or prints PTX that does not exist.
  if (!IsAMDGPU && isWideAtomic(Access))
    return S == Space::Global || S == Space::Shared;
  if (S == Space::Constant)
    return !mayWriteThrough(Address) && !(IsAMDGPU && Access.isAtomic());
  if (S == Space::Private)
    // AMDGPU's cast of a vector has the fault of `canSelectPrivate`.
    return IsAMDGPU ? !Address->getType()->isVectorTy()
                    : !isa<AtomicCmpXchgInst, AtomicRMWInst>(Access);
  return true;
}

/// Whether AMDGPU keeps \p V in a vector register, outside a kernel.
static bool isPlainlyDivergent(const Value &V, unsigned Depth) {
  if (const auto *Param = dyn_cast<Argument>(&V))
    return !Param->hasInRegAttr() && !Param->hasByValAttr();
  if (const auto *Call = dyn_cast<CallBase>(&V))
    return !isa<IntrinsicInst>(Call) && !Call->isInlineAsm();
  return Depth &&
         isa<CmpInst, BinaryOperator, CastInst, GetElementPtrInst, SelectInst>(
             V) &&
         any_of(cast<User>(V).operand_values(), [&](const Value *Operand) {
           return isPlainlyDivergent(*Operand, Depth - 1);
         });
}

static bool isInFrame(const Value *Pointer) {
  if (const auto *Bits = dyn_cast<PtrToIntInst>(Pointer))
    Pointer = Bits->getPointerOperand();
  const Value *Object = getUnderlyingObject(Pointer);
  return isa<AllocaInst>(Object) ||
         (isa<Argument>(Object) && cast<Argument>(Object)->hasByValAttr());
}

bool TargetFacts::mayMiscompileCastOf(const Value &Generic) const {
  const auto *I = dyn_cast<Instruction>(&Generic);
  if (!IsAMDGPU || !I || !isCallableCC(I->getFunction()->getCallingConv()))
    return false;
  if (I->isLaunderOrStripInvariantGroup())
    return isInFrame(I);
  if (isa<AddrSpaceCastInst, GetElementPtrInst, PHINode, SelectInst, CallBase>(
          I))
    return false;
  // It forwards within a block, and not across many other instructions.
  constexpr unsigned Reach = 64;
  for (unsigned Seen = 0; I && Seen != Reach; I = I->getPrevNode(), ++Seen)
    if (isa<StoreInst, FreezeInst, InsertValueInst, InsertElementInst>(I) &&
        isInFrame(
            I->getOperand(isa<InsertValueInst, InsertElementInst>(I) ? 1 : 0)))
      return true;
  return false;
}

/// Outside a kernel, AMDGPU computes a frame address with an instruction that
/// clobbers the condition of a scalar select.
bool TargetFacts::canSelectPrivate(const SelectInst &Select) const {

  return !IsAMDGPU || !isCallableCC(Select.getFunction()->getCallingConv()) ||
         none_of(Select.operand_values(), isInFrame) ||
         isPlainlyDivergent(Select, /*Depth=*/5);
}

bool TargetFacts::rewritesItself(const Instruction &Access) const {
  const auto *Call = dyn_cast<IntrinsicInst>(&Access);
  SmallVector<int, 2> Operands;
  return Call &&
         Info->collectFlatAddressOperands(Operands, Call->getIntrinsicID());
}

bool TargetFacts::hasFormIn(const Instruction &Access, Space S) const {
  const auto *Call = dyn_cast<IntrinsicInst>(&Access);
  if (!Call)
    return true;
  // These may be given any address, or exist for global memory alone.
  if (rewritesItself(Access) || Call->getIntrinsicID() == Intrinsic::prefetch)
    return hasGenericBits(S);
  // Other overloads verify too, but `llvm.nvvm.atomic.*.gen` stays generic in
  // PTX.
  StringRef Name = Call->getCalledFunction()->getName();
  if (Name.starts_with("llvm.nvvm.wmma."))
    return S == Space::Global || S == Space::Shared;
  if (Name.starts_with("llvm.nvvm.ldmatrix.") ||
      Name.starts_with("llvm.nvvm.stmatrix."))
    return S == Space::Shared;
  return !Call->getCalledFunction()->isTargetIntrinsic();
}

bool TargetFacts::keepsVolatileIn(const Instruction &Access, Space S) const {
  return !isa<CallBase>(Access) &&
         Info->hasVolatileVariant(const_cast<Instruction *>(&Access),
                                  numberOf(S));
}

SmallVector<StringRef, 3>
TargetFacts::attributesFalsifiedByCast(const Function &F, Space S) const {
  SmallVector<StringRef, 3> Falsified;
  if (!IsAMDGPU || hasGenericBits(S))
    return Falsified;
  if (S == Space::Private)
    Falsified.push_back("amdgpu-no-flat-scratch-init");
  // Before GFX9 no register holds the apertures.
  StringRef Chip = F.getFnAttribute("target-cpu").getValueAsString();
  if (AMDGPU::getIsaVersion(Chip).Major < 9)
    Falsified.append({"amdgpu-no-queue-ptr", "amdgpu-no-implicitarg-ptr"});
  return Falsified;
}

} // namespace attune
