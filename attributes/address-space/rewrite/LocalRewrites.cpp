#include "address-space/rewrite/LocalRewrites.h"

#include "ir/Derivation.h"
#include "target/Space.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"

using namespace llvm;

namespace attune {

/// Returns the blocks of the arms, which meet at \p Load.
static SmallVector<BasicBlock *> branchFor(SelectInst &Select, LoadInst &Load) {
  // A select on `undef` is defined, but a branch on it is UB.
  Value *Condition = Select.getCondition();
  if (!isWellDefined(*Condition, /*MayBePoison=*/true))
    Condition = IRBuilder<>(&Load).CreateFreeze(Condition);
  Instruction *Then = nullptr;
  Instruction *Else = nullptr;
  SplitBlockAndInsertIfThenElse(Condition, Load.getIterator(), &Then, &Else,
                                Select.getMetadata(LLVMContext::MD_prof));
  return {Then->getParent(), Else->getParent()};
}

/// Returns a block for each arm that leads nowhere but to \p Phi.
static SmallVector<BasicBlock *> edgesInto(PHINode &Phi) {
  SmallVector<BasicBlock *> Edges(Phi.blocks());
  for (BasicBlock *&From : Edges)
    if (!From->getSingleSuccessor())
      From = SplitCriticalEdge(From, Phi.getParent());
  return Edges;
}

void splitLoad(LoadInst &Load, ArrayRef<Value *> Arms) {
  auto *Field = dyn_cast<GetElementPtrInst>(Load.getPointerOperand());
  auto *Merge = cast<Instruction>(Field ? Field->getPointerOperand()
                                        : Load.getPointerOperand());
  auto *Phi = dyn_cast<PHINode>(Merge);
  SmallVector<BasicBlock *> Paths =
      Phi ? edgesInto(*Phi) : branchFor(*cast<SelectInst>(Merge), Load);
  PHINode *Loaded = PHINode::Create(Load.getType(), Arms.size(), "",
                                    (Phi ? Merge : &Load)->getIterator());
  for (auto [Path, Address] : zip_equal(Paths, Arms)) {
    IRBuilder<> Builder(Path->getTerminator());
    Builder.SetCurrentDebugLocation(Load.getDebugLoc());
    Instruction *Narrow = Load.clone();
    Narrow->setOperand(
        0, Field ? Builder.CreateGEP(Field->getSourceElementType(), Address,
                                     SmallVector<Value *>(Field->indices()), "",
                                     Field->isInBounds()
                                         ? GEPNoWrapFlags::inBounds()
                                         : GEPNoWrapFlags::none())
                 : Address);
    Builder.Insert(Narrow);
    Loaded->addIncoming(Narrow, Path);
  }
  Loaded->takeName(&Load);
  Loaded->setDebugLoc(Load.getDebugLoc());
  Load.replaceAllUsesWith(Loaded);
  Load.eraseFromParent();
  if (Field)
    Field->eraseFromParent();
  Merge->eraseFromParent();
}

AllocaInst &copyToAlloca(Argument &Param) {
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
  Type *Private = Builder.getPtrTy(NativeSpaces.numberOf(Space::Private));
  Value *To = Builder.CreateAddrSpaceCast(Copy, Private);
  Value *From = Builder.CreateAddrSpaceCast(&Param, Private);
  Builder.CreateMemCpy(To, Alignment, From, Alignment,
                       Layout.getTypeAllocSize(Ty));
  return *Copy;
}

/// A pin or anchor writes inaccessible memory, which also makes the inliner
/// keep a `byval` copy.
static void allowHiddenWrites(Function &F) {
  if (F.getMemoryEffects() != MemoryEffects::unknown())
    F.setMemoryEffects(F.getMemoryEffects() |
                       MemoryEffects::inaccessibleMemOnly());
}

static Value &createLaunder(Value &Pointer, BasicBlock::iterator Where) {
  Value *Barrier = IRBuilder<>(&*Where).CreateLaunderInvariantGroup(&Pointer);
  if (Pointer.hasName())
    Barrier->setName(Pointer.getName() + ".pinned");
  allowHiddenWrites(*Where->getFunction());
  return *Barrier;
}

Value &pin(Value &Object, BasicBlock::iterator Where) {
  Value &Barrier = createLaunder(Object, Where);
  Object.replaceUsesWithIf(&Barrier, [&](const Use &U) {
    return U.getUser() != &Barrier &&
           !cast<Instruction>(U.getUser())->isLifetimeStartOrEnd();
  });
  return Barrier;
}

void pinOperand(Use &Operand) {
  Operand.set(&createLaunder(
      *Operand, cast<Instruction>(Operand.getUser())->getIterator()));
}

Value &anchor(Value &Pointer, BasicBlock::iterator Where) {
  IRBuilder<> Builder(&*Where);
  Value *NoText = ConstantPointerNull::get(Builder.getPtrTy());
  allowHiddenWrites(*Where->getFunction());
  return *Builder.CreateIntrinsic(
      Intrinsic::ptr_annotation, {Pointer.getType(), NoText->getType()},
      {&Pointer, NoText, NoText, Builder.getInt32(0), NoText}, {},
      Pointer.hasName() ? Pointer.getName() + ".tested" : "");
}

void foldMergedNulls(Instruction &Merge) {
  SmallVector<User *> Work = {&Merge};
  while (!Work.empty()) {
    User *Next = Work.pop_back_val();
    if (!isa<PHINode, SelectInst>(Next) ||
        !all_of(derivedFrom(*Next),
                [](const Use &Source) {
                  return isa<ConstantPointerNull, UndefValue>(Source);
                }) ||
        derivedFrom(*Next).empty())
      continue;
    append_range(Work, Next->users());
    Next->replaceAllUsesWith(Constant::getNullValue(Next->getType()));
  }
}

void excludePrivate(Instruction &Access) {
  auto Bound = [](unsigned Number) { return APInt(32, Number); };
  unsigned Private = NativeSpaces.numberOf(Space::Private);
  MDNode *Excluded = MDBuilder(Access.getContext())
                         .createRange(Bound(Private), Bound(Private + 1));
  // `getMostGenericRange` gives the union.
  if (MDNode *Before = Access.getMetadata(LLVMContext::MD_noalias_addrspace))
    Excluded = MDNode::getMostGenericRange(Before, Excluded);
  Access.setMetadata(LLVMContext::MD_noalias_addrspace, Excluded);
}

} // namespace attune
