#include "manifest/LocalRewrites.h"

#include "target/Space.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace attune {

void splitLoad(LoadInst &Load, Value &IfTrue, Value &IfFalse) {
  auto *Select = cast<SelectInst>(Load.getPointerOperand());
  IRBuilder<> Builder(&Load);
  // A select may choose by `undef`, and a branch may not.
  Value *Condition = Select->getCondition();
  if (!isGuaranteedNotToBeUndef(Condition))
    Condition = Builder.CreateFreeze(Condition);

  Instruction *Then = nullptr;
  Instruction *Else = nullptr;
  SplitBlockAndInsertIfThenElse(Condition, Load.getIterator(), &Then, &Else,
                                Select->getMetadata(LLVMContext::MD_prof));
  Builder.SetInsertPoint(&Load);
  PHINode *Loaded = Builder.CreatePHI(Load.getType(), 2);
  for (auto [End, Address] : {std::pair(Then, &IfTrue), {Else, &IfFalse}}) {
    Instruction *Narrow = Load.clone();
    Narrow->setOperand(0, Address);
    Narrow->insertBefore(End->getIterator());
    Loaded->addIncoming(Narrow, End->getParent());
  }
  Loaded->takeName(&Load);
  Load.replaceAllUsesWith(Loaded);
  Load.eraseFromParent();
  Select->eraseFromParent();
}

AllocaInst &copyToFrame(Argument &Param) {
  const DataLayout &Layout = Param.getParent()->getDataLayout();
  BasicBlock &Entry = Param.getParent()->getEntryBlock();
  Type *Ty = Param.getParamByValType();
  Align Alignment = Param.getParamAlign().value_or(Layout.getABITypeAlign(Ty));

  auto *Copy = new AllocaInst(Ty, Layout.getAllocaAddrSpace(), nullptr,
                              Alignment, "", Entry.begin());
  if (Param.hasName())
    Copy->setName(Param.getName() + ".copy");
  Param.replaceAllUsesWith(Copy);

  // With the source in a space of its own, MemCpyOpt does not undo the copy.
  IRBuilder<> Builder(&Entry, Entry.getFirstNonPHIOrDbgOrAlloca());
  Type *Private = Builder.getPtrTy(numberOf(Space::Private));
  Value *To = Builder.CreateAddrSpaceCast(Copy, Private);
  Value *From = Builder.CreateAddrSpaceCast(&Param, Private);
  Builder.CreateMemCpy(To, Alignment, From, Alignment,
                       Layout.getTypeAllocSize(Ty));
  return *Copy;
}

Value &pin(Value &Object, BasicBlock::iterator Where) {
  IRBuilder<> Builder(Where->getParent(), Where);
  Value *Barrier = Builder.CreateLaunderInvariantGroup(&Object);
  if (Object.hasName())
    Barrier->setName(Object.getName() + ".pinned");
  Object.replaceUsesWithIf(Barrier, [&](const Use &U) {
    return U.getUser() != Barrier &&
           !cast<Instruction>(U.getUser())->isLifetimeStartOrEnd();
  });
  // The barrier counts as a write, which is what stops the inliner.
  Function &F = *Where->getFunction();
  if (F.getMemoryEffects() != MemoryEffects::unknown())
    F.setMemoryEffects(F.getMemoryEffects() |
                       MemoryEffects::inaccessibleMemOnly());
  return *Barrier;
}

void excludePrivate(Instruction &Access) {
  auto Bound = [](unsigned Number) { return APInt(32, Number); };
  unsigned Private = numberOf(Space::Private);
  MDNode *Excluded = MDBuilder(Access.getContext())
                         .createRange(Bound(Private), Bound(Private + 1));
  // The most generic range of two is their union.
  if (MDNode *Before = Access.getMetadata(LLVMContext::MD_noalias_addrspace))
    Excluded = MDNode::getMostGenericRange(Before, Excluded);
  Access.setMetadata(LLVMContext::MD_noalias_addrspace, Excluded);
}

} // namespace attune
