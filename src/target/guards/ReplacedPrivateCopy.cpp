// InstCombine and MemCpyOpt replace an alloca that only holds a copy by the
// copy's source, even if its address is cast to the private space. An alloca
// may become such a copy only when a link inlines the function that fills it.
//
// attributes/address-space/narrow/Pinning.cpp pins the allocas that look like
// copies while Attune runs. This guard protects the rest, once nothing more can
// be gained from analyzing them: the operand of each cast goes through an
// operation that LLVM takes to capture it.

#include "ir/Derivation.h"
#include "target/guards/Guards.h"
#include "target/guards/Hiding.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

/// Whether inlining or store forwarding may yet reveal a copy into \p Variable.
static bool mayBeFilledElsewhere(const AllocaInst &Variable) {
  SmallVector<const Use *> Work(make_pointer_range(Variable.uses()));
  bool LeavesSight = false;
  while (!Work.empty()) {
    const Use &U = *Work.pop_back_val();
    const auto &By = *cast<Instruction>(U.getUser());
    if (By.isLaunderOrStripInvariantGroup())
      return false;
    if (isa<GetElementPtrInst>(By))
      append_range(Work, make_pointer_range(By.uses()));
    else if (isa<CallBase>(By))
      LeavesSight |= isCallThatMayBeInlined(By);
    else if (isa<StoreInst>(By))
      LeavesSight |= U.getOperandNo() == 0;
    else
      LeavesSight |= !isa<LoadInst, AddrSpaceCastInst, ICmpInst>(By);
  }
  return LeavesSight;
}

/// The back end drops this call. Unlike `ptr.annotation`, it lets LLVM still
/// see the alloca's alignment.
static Value *launder(Value *Variable, IRBuilderBase &Builder) {
  return Builder.CreateLaunderInvariantGroup(Variable);
}

/// The back end drops this too. Unlike a launder it keeps LLVM from inferring
/// `readonly` on a parameter, which would let callers elide their copy.
static Value *annotate(Value *Pointer, IRBuilderBase &Builder) {
  Value *NoText = ConstantPointerNull::get(Builder.getPtrTy());
  return Builder.CreateIntrinsic(
      Intrinsic::ptr_annotation, {Pointer->getType(), NoText->getType()},
      {Pointer, NoText, NoText, Builder.getInt32(0), NoText});
}

static bool isProtected(const Value &Pointer) {
  const auto *Call = dyn_cast<IntrinsicInst>(&Pointer);
  return Call && (Call->isLaunderOrStripInvariantGroup() ||
                  Call->getIntrinsicID() == Intrinsic::ptr_annotation);
}

/// For targets with generic allocas. Returns whether it changed \p Cast.
static bool protectOperandOf(AddrSpaceCastInst &Cast, const Value &Base,
                             DenseMap<const AllocaInst *, bool> &IsAtRisk) {
  Use &Pointer = Cast.getOperandUse(0);
  // For a parameter, the callers pin what they pass.
  if (isProtected(*Pointer) || isa<Argument>(Base) ||
      Pointer->getType()->isVectorTy())
    return false;
  const auto *Variable = dyn_cast<AllocaInst>(&Base);
  if (Variable) {
    auto [Known, IsNew] = IsAtRisk.try_emplace(Variable);
    if (IsNew)
      Known->second = mayBeFilledElsewhere(*Variable);
    // One launder protects the whole variable.
    if (!std::exchange(Known->second, false))
      return false;
  }
  IRBuilder<> Builder(&Cast);
  Pointer = (Variable ? launder : annotate)(Pointer, Builder);
  Function &F = *Cast.getFunction();
  if (F.getMemoryEffects() != MemoryEffects::unknown())
    F.setMemoryEffects(F.getMemoryEffects() |
                       MemoryEffects::inaccessibleMemOnly());
  return true;
}

void guardReplacedPrivateCopies(GuardedFunction &In, GuardLog &Log) {
  bool HasGenericAllocas =
      In.F.getDataLayout().getAllocaAddrSpace() == NativeSpaces.genericSpace();
  DenseMap<const AllocaInst *, bool> IsAtRisk;
  InBoundsBases Bases;
  for (AddrSpaceCastInst *Cast : In.CastsToPrivate) {
    Use &Pointer = Cast->getOperandUse(0);
    if (isa<Constant>(Pointer) ||
        !NativeSpaces.isGenericPointer(Pointer->getType()) ||
        isHidden(*Pointer))
      continue;
    // Hiding also keeps the cast's test for null from being a scalar select.
    if (!HasGenericAllocas)
      hideOperand(Pointer);
    else if (!protectOperandOf(*Cast, Bases.of(*Pointer), IsAtRisk))
      continue;
    Log.note(*Cast, "this pointer must stay that of a local variable");
  }
}

} // namespace attune
