#include "alignment/Variables.h"

#include "alignment/AAAlign.h"
#include "alignment/Reports.h"
#include "callgraph/FunctionFacts.h"
#include "ir/Derivation.h"
#include "target/GpuTarget.h"

#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

/// Padding may grow a stack frame by `FreePadding` bytes, or by its size over
/// `PaddingDivisor` if that is more.
constexpr uint64_t FreePadding = 16;
constexpr uint64_t PaddingDivisor = 64;
/// The alignment of a frame in both back ends, without stack realignment.
constexpr Align StackAlignment = Align::Constant<8>();
/// Half of the shared memory that a kernel may declare on the smallest GPUs.
/// Near the limit, a few bytes of padding could make it fail to build or
/// launch.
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

/// The limit for \p Local, ignoring the rest of its frame. \p Size is zero
/// unless the alloca is static.
Variables::Limit Variables::limitAlone(const AllocaInst &Local,
                                       uint64_t Size) const {
  const Function &F = *Local.getFunction();
  Limit Alone = {std::max(Local.getAlign(), widestAccessTo(Size)), {}};
  if (F.hasFnAttribute("no-realign-stack"))
    Alone = {std::min(Local.getAlign(), StackAlignment),
             unaligned::FixedVariable};
  else if (In.versions().versionsOf(F).front()->isFrozen())
    Alone = {Local.getAlign(), unaligned::FixedVariable};
  // AMDGPU may promote an alloca to an array in LDS, with an element for each
  // lane. The elements lie `Size` bytes apart, whatever the alloca's alignment.
  if (!In.gpu()->hasGenericAllocas())
    Alone.Most = commonAlignment(Alone.Most, Size);
  return Alone;
}

bool Variables::isRecursive(const Function &F) {
  if (!Recursive) {
    Recursive.emplace();
    for (const auto &Cycle : recursionsIn(const_cast<Module &>(In.module())))
      Recursive->insert_range(Cycle);
  }
  return Recursive->contains(&F);
}

/// Sets the limit of each static alloca of \p F: lays the frame out in order,
/// and raises each alloca whose padding still fits.
void Variables::layOutFrame(const Function &F) {
  struct Slot {
    const AllocaInst *Local;
    uint64_t Start, Size;
  };
  SmallVector<Slot> Slots;
  uint64_t End = 0;
  Align OfFrame;
  for (const Instruction &I : F.getEntryBlock()) {
    const auto *Local = dyn_cast<AllocaInst>(&I);
    auto Size =
        Local ? Local->getAllocationSize(F.getDataLayout()) : std::nullopt;
    if (!Size || Size->isScalable())
      continue;
    Slots.push_back({Local, alignTo(End, Local->getAlign()), *Size});
    End = Slots.back().Start + *Size;
    OfFrame = std::max(OfFrame, Local->getAlign());
  }

  uint64_t FrameSize = alignTo(End, OfFrame);
  // Recursion would multiply any growth, on a stack whose size is only a guess.
  auto Fits = [&](uint64_t NewSize) {
    return NewSize <= FrameSize ||
           (NewSize - FrameSize <=
                std::max(FreePadding, End / PaddingDivisor) &&
            !isRecursive(F));
  };
  uint64_t Next = 0;
  for (auto [Local, Start, Size] : Slots) {
    Limit Raised = limitAlone(*Local, Size);
    Align Needed = std::max(OfFrame, Raised.Most);
    if (Raised.Most > Local->getAlign() &&
        !Fits(alignTo(alignTo(Next, Raised.Most) + End - Start, Needed)))
      Raised = {Local->getAlign(), unaligned::StackGrowth};
    OfFrame = std::max(OfFrame, Raised.Most);
    Next = alignTo(Next, std::max(Local->getAlign(), Raised.Most)) + Size;
    OfAllocas[Local] = Raised;
  }
}

static bool isShared(const Value &V) {
  return V.getType()->isPointerTy() && V.getType()->getPointerAddressSpace() ==
                                           NativeSpaces.numberOf(Space::Shared);
}

/// Whether one kernel's shared memory may hold variables of this module beside
/// those of another, as after `nvlink`.
static bool mayShareWithOtherModule(const Module &M,
                                    const CallGraph &Versions) {
  if (any_of(M, [](const Function &F) {
        return F.isDeclaration() && !F.isIntrinsic() && !F.use_empty() &&
               !is_contained({"vprintf", "malloc", "free", "__assertfail"},
                             F.getName());
      }))
    return true;

  SetVector<const Version *> Exported;
  for (const Version &V : Versions.live())
    if (V.hasUnknownCallers() && !V.function().hasKernelCallingConv())
      Exported.insert(&V);
  for (size_t Next = 0; Next != Exported.size(); ++Next)
    Exported.insert_range(Exported[Next]->callees());

  bool IsReached = false;
  SmallPtrSet<const User *, 8> Seen;
  for (const GlobalVariable &Global : make_filter_range(M.globals(), isShared))
    walkUses(Global, [&](const Use &U) {
      const auto *I = dyn_cast<Instruction>(U.getUser());
      IsReached |= I && any_of(Versions.versionsOf(*I->getFunction()),
                               [&](auto *V) { return Exported.contains(V); });
      return !I && Seen.insert(U.getUser()).second;
    });
  return IsReached;
}

/// Whether shared variables may be raised: no other module adds to a kernel's
/// shared memory, and either no padding can arise or the total is far from the
/// limit.
bool Variables::sharedMemoryHasRoom() {
  if (HasRoom)
    return *HasRoom;
  const Module &M = In.module();
  // Dynamic shared memory, reached by a kernel parameter or an `extern` array,
  // may take all that is left.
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
    Total += Size + std::max(MaxAlignment, alignmentOf(Global)).value();
  }
  HasRoom = (!MayPad || (!IsDynamic && Total <= RoomySharedBytes)) &&
            !mayShareWithOtherModule(M, In.versions());
  return *HasRoom;
}

Variables::Limit Variables::limitOf(const Value &Variable) {
  if (const auto *Local = dyn_cast<AllocaInst>(&Variable)) {
    if (LaidOut.insert(Local->getFunction()).second)
      layOutFrame(*Local->getFunction());
    auto Found = OfAllocas.find(Local);
    return Found != OfAllocas.end() ? Found->second : limitAlone(*Local, 0);
  }
  Align Own = alignmentOf(Variable);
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
