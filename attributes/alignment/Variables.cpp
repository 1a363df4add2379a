#include "alignment/Variables.h"

#include "alignment/AAAlign.h"
#include "alignment/Reports.h"
#include "target/GpuTarget.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

/// A frame may grow by this many bytes, or by this fraction if that is more.
constexpr uint64_t FreePadding = 16;
constexpr uint64_t PaddingDivisor = 64;
/// Half of what a kernel may declare on the smallest GPUs. Near a limit, a few
/// bytes could make a kernel fail to build or to launch.
constexpr uint64_t RoomySharedBytes = 24 * 1024;

Align Variables::alignmentOf(const Value &Variable) {
  if (const auto *Local = dyn_cast<AllocaInst>(&Variable))
    return Local->getAlign();
  const auto &Global = cast<GlobalVariable>(Variable);
  Type *Ty = Global.getValueType();
  return Global.getAlign().value_or(
      Ty->isSized() ? Global.getDataLayout().getABITypeAlign(Ty) : Align(1));
}

/// No access is wider than its variable.
static Align widestAccessTo(uint64_t Size) {
  return std::min(MaxAlignment, Align(bit_floor(std::max<uint64_t>(Size, 1))));
}

/// Lays the static allocas out in order, as they are and as they may be raised.
void Variables::layOutFrame(const Function &F) {
  SmallVector<std::pair<const AllocaInst *, uint64_t>> Sized;
  uint64_t Total = 0;
  for (const Instruction &I : F.getEntryBlock())
    if (const auto *Local = dyn_cast<AllocaInst>(&I))
      if (auto Size = Local->getAllocationSize(F.getDataLayout());
          Size && Size->isFixed() && Local->isStaticAlloca())
        Total += Sized.emplace_back(Local, Size->getFixedValue()).second;

  uint64_t Allowance = std::max(FreePadding, Total / PaddingDivisor);
  uint64_t Before = 0;
  uint64_t After = 0;
  for (auto [Local, Size] : Sized) {
    Align Own = Local->getAlign();
    Limit Raised = {std::max(Own, widestAccessTo(Size)), {}};
    // AMDGPU may turn an alloca into an array in shared memory, with an element
    // for each lane. Those lie `Size` bytes apart, whatever their alignment.
    if (!In.gpu()->hasGenericAllocas())
      Raised.Most = std::max(Own, commonAlignment(Raised.Most, Size));
    Before = alignTo(Before, Own);
    if (Raised.Most > Own && alignTo(After, Raised.Most) > Before + Allowance)
      Raised = {Own, unaligned::StackGrowth};
    Before += Size;
    After = alignTo(After, Raised.Most) + Size;
    OfAllocas[Local] = Raised;
  }
}

static bool isShared(const Value &V) {
  return V.getType()->isPointerTy() &&
         V.getType()->getPointerAddressSpace() == numberOf(Space::Shared);
}

/// Whether no padding can arise, or the module's kernels are far from the
/// limit.
bool Variables::sharedMemoryHasRoom() {
  if (HasRoom)
    return *HasRoom;
  const Module &M = In.module();
  // The launch may ask for all that is left, by a parameter or an `extern`.
  bool IsDynamic = any_of(M, [](const Function &F) {
    return F.hasKernelCallingConv() && any_of(F.args(), isShared);
  });
  bool MayPad = false;
  uint64_t Total = 0;
  for (const GlobalVariable &Global :
       make_filter_range(M.globals(), isShared)) {
    Type *Ty = Global.getValueType();
    uint64_t Size = Ty->isSized()
                        ? M.getDataLayout().getTypeAllocSize(Ty).getFixedValue()
                        : 0;
    IsDynamic |= Size == 0 || Global.isDeclaration();
    MayPad |= !isAligned(MaxAlignment, Size);
    Total += alignTo(Size, MaxAlignment);
  }
  return *(HasRoom = !MayPad || (!IsDynamic && Total <= RoomySharedBytes));
}

Variables::Limit Variables::limitOf(const Value &Variable) {
  Align Own = alignmentOf(Variable);
  if (const auto *Local = dyn_cast<AllocaInst>(&Variable)) {
    const Function &F = *Local->getFunction();
    if (!OfAllocas.contains(Local) && Local->isStaticAlloca() &&
        !In.versions().versionsOf(F).front()->isFrozen())
      layOutFrame(F);
    return OfAllocas.try_emplace(Local, Limit{Own, unaligned::FixedVariable})
        .first->second;
  }
  const auto &Global = cast<GlobalVariable>(Variable);
  if (!isShared(Global) || !Global.hasLocalLinkage() || Global.hasSection() ||
      Global.isAbsoluteSymbolRef())
    return {Own, unaligned::FixedVariable};
  if (!sharedMemoryHasRoom())
    return {Own, unaligned::SharedGrowth};
  uint64_t Size =
      Global.getDataLayout().getTypeAllocSize(Global.getValueType());
  return {std::max(Own, widestAccessTo(Size)), {}};
}

} // namespace attune
