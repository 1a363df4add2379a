#include "address-space/rewrite/NarrowPointers.h"

#include "address-space/rewrite/LocalRewrites.h"
#include "ir/Derivation.h"
#include "ir/Releases.h"
#include "manifest/Edits.h"
#include "target/GpuTarget.h"

#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/IRBuilder.h"

using namespace llvm;

namespace attune {

NarrowPointers::NarrowPointers(Function &F, const GpuTarget &Target)
    : Target(Target), Entry(F.getEntryBlock()) {
  for (auto At = Entry.begin();
       isa<AllocaInst>(At) && cast<AllocaInst>(At)->isStaticAlloca(); ++At)
    EntryAllocas.insert(&*At);
}

BasicBlock::iterator NarrowPointers::firstPointAfter(Value &V) {
  if (isa<Argument>(V) || EntryAllocas.contains(&V))
    return EntryAllocas.empty()
               ? Entry.begin()
               : std::next(
                     cast<Instruction>(EntryAllocas.back())->getIterator());
  if (auto *Invoke = dyn_cast<InvokeInst>(&V))
    return firstPointAfterInvoke(*Invoke);
  auto &I = cast<Instruction>(V);
  if (isa<PHINode>(I))
    return I.getParent()->getFirstInsertionPt();
  return std::next(I.getIterator());
}

Type *NarrowPointers::narrowTypeOf(const Value &Generic, Space S) const {
  return Generic.getType()->getWithNewType(
      PointerType::get(Generic.getContext(), Target.numberOf(S)));
}

static std::string narrowNameOf(const Value &Generic, Space S) {
  return Generic.hasName() ? (Generic.getName() + "." + nameOf(S)).str() : "";
}

/// The pointer in \p S that \p Generic merely converts, if there is one.
Value *NarrowPointers::convertedFrom(Value &Generic, Space S) const {
  Value *Source = nullptr;
  if (auto *Cast = dyn_cast<AddrSpaceCastOperator>(&Generic))
    Source = Cast->getPointerOperand();
  else if (isa<IntToPtrInst>(Generic))
    if (auto *Bits = dyn_cast<PtrToIntInst>(cast<User>(Generic).getOperand(0)))
      Source = Bits->getPointerOperand();
  return Source && Source->getType() == narrowTypeOf(Generic, S) ? Source
                                                                 : nullptr;
}

/// No-wrap flags describe the generic address. Only `inbounds` guarantees
/// offsets small enough for them to hold at a narrower width too.
static GEPNoWrapFlags narrowFlagsOf(const GetElementPtrInst &GEP) {
  if (!GEP.isInBounds())
    return GEPNoWrapFlags::none();
  for (auto It = gep_type_begin(GEP), End = gep_type_end(GEP); It != End; ++It)
    if (It.isSequential() &&
        It.getSequentialElementStride(GEP.getDataLayout()).isZero())
      return GEPNoWrapFlags::none();
  return GEP.getNoWrapFlags();
}

Constant *NarrowPointers::narrowConstant(Constant &Generic, Space S) const {
  SmallVector<GEPOperator *> Offsets;
  Constant *Base = &Generic;
  while (auto *GEP = dyn_cast<GEPOperator>(Base)) {
    Offsets.push_back(GEP);
    Base = cast<Constant>(GEP->getPointerOperand());
  }
  auto *Narrow = cast_or_null<Constant>(convertedFrom(*Base, S));
  if (!Narrow)
    return ConstantExpr::getAddrSpaceCast(&Generic, narrowTypeOf(Generic, S));
  for (GEPOperator *GEP : reverse(Offsets))
    Narrow = ConstantExpr::getGetElementPtr(
        GEP->getSourceElementType(), Narrow,
        SmallVector<Value *>(GEP->indices()),
        GEP->isInBounds() ? GEP->getNoWrapFlags() : GEPNoWrapFlags::none());
  return Narrow;
}

Value *NarrowPointers::createCast(Value &Generic, Space S,
                                  BasicBlock::iterator Where) const {
  auto *Cast = new AddrSpaceCastInst(&Generic, narrowTypeOf(Generic, S),
                                     narrowNameOf(Generic, S), Where);
  Cast->setDebugLoc(Where->getDebugLoc());
  return Cast;
}

void NarrowPointers::transfer(const Value &Old, Value &New) {
  if (auto Found = Allowed.find(&Old); Found != Allowed.end())
    allow(New, Found->second);
}

void NarrowPointers::substitute(Value &Old, Value &Narrow, Type *NarrowTy,
                                BasicBlock::iterator Where) {
  auto *Cast = new AddrSpaceCastInst(PoisonValue::get(NarrowTy), Old.getType(),
                                     "", Where);
  if (auto *Call = dyn_cast<Instruction>(&Narrow))
    Cast->setDebugLoc(Call->getDebugLoc());
  Old.replaceAllUsesWith(Cast);
  Narrow.mutateType(NarrowTy);
  Cast->setOperand(0, &Narrow);
  if (Narrow.hasName())
    Cast->setName(Narrow.getName() + ".generic");

  Allowed.erase(&Old);
  Allowed[Cast] = Target.spaceOfNarrow(NarrowTy);
  Forms[Cast] = &Narrow;
  CastsToGeneric.push_back(Cast);
}

Value *NarrowPointers::of(Use &U, Space S) {
  if (auto *C = dyn_cast<Constant>(U))
    return narrowConstant(*C, S);
  auto Found = Allowed.find(U);
  if (Found == Allowed.end() || Found->second != S)
    return castAtUse(U, S);
  if (Value *Known = Forms.lookup(U))
    return Known;
  Value *Generic = U;
  Value *Narrow = ofAllowed(*Generic, S);
  Forms[Generic] = Narrow;
  return Narrow;
}

Value *NarrowPointers::ofAllowed(Value &Generic, Space S) {
  if (!derivedFrom(Generic).empty())
    return createTwin(cast<Instruction>(Generic), S);
  if (Value *Source = convertedFrom(Generic, S))
    return Source;
  return createCast(Generic, S, firstPointAfter(Generic));
}

Value *NarrowPointers::castAtUse(Use &U, Space S) {
  BasicBlock::iterator Where = cast<Instruction>(U.getUser())->getIterator();
  if (auto *Phi = dyn_cast<PHINode>(U.getUser())) {
    Instruction *Edge = Phi->getIncomingBlock(U)->getTerminator();
    Where = Edge == U ? firstPointAfter(*Edge) : Edge->getIterator();
  }
  return createCast(Anchored.contains(&U) ? anchor(*U, Where) : *U, S, Where);
}

/// `completeTwin` fills in the pointer operands later, so that cycles need no
/// special care and nothing recurses. The twin goes after \p Generic, since a
/// cast of an operand may be inserted just before \p Generic.
Instruction *NarrowPointers::createTwin(Instruction &Generic, Space S) {
  Type *NarrowTy = narrowTypeOf(Generic, S);
  Instruction *Twin = nullptr;
  if (isPointerMask(Generic)) {
    IRBuilder<> Builder(Generic.getNextNode());
    Builder.SetCurrentDebugLocation(Generic.getDebugLoc());
    Value *Mask = Builder.CreateSExtOrTrunc(
        Generic.getOperand(1), Generic.getDataLayout().getIndexType(NarrowTy));
    Twin = createIntrinsicCall(Builder, Intrinsic::ptrmask,
                               {NarrowTy, Mask->getType()},
                               {PoisonValue::get(NarrowTy), Mask});
  } else {
    Twin = Generic.clone();
    Twin->mutateType(NarrowTy);
    Twin->insertAfter(Generic.getIterator());
    if (auto *GEP = dyn_cast<GetElementPtrInst>(Twin))
      GEP->setNoWrapFlags(narrowFlagsOf(*GEP));
  }
  Twin->setName(narrowNameOf(Generic, S));
  Incomplete.emplace_back(&Generic, Twin);
  return Twin;
}

void NarrowPointers::completeTwin(Instruction &Generic, Instruction &Twin) {
  Space S = Target.spaceOfNarrow(Twin.getType());
  auto *Phi = dyn_cast<PHINode>(&Generic);
  // Two edges from one block must carry the very same value.
  SmallDenseMap<const BasicBlock *, Value *> ByBlock;
  for (const Use &Source : derivedFrom(Generic)) {
    Value *&Narrow = ByBlock[Phi ? Phi->getIncomingBlock(Source) : nullptr];
    if (!Phi || !Narrow)
      Narrow = of(Generic.getOperandUse(Source.getOperandNo()), S);
    Twin.setOperand(Source.getOperandNo(), Narrow);
  }
}

void NarrowPointers::completeTwins() {
  while (!Incomplete.empty()) {
    auto [Generic, Twin] = Incomplete.pop_back_val();
    completeTwin(*Generic, *Twin);
  }
}

/// Marks and sweeps, since a loop of phis keeps itself in use.
SmallVector<Instruction *> NarrowPointers::eraseUnused() {
  SmallPtrSet<Value *, 32> Unused;
  for (Value *Generic : make_first_range(Forms))
    if (!derivedFrom(*Generic).empty() || isa<CastInst>(Generic))
      Unused.insert(Generic);

  SmallVector<Value *> Used;
  for (Value *Generic : make_first_range(Forms))
    if (Unused.contains(Generic) &&
        !all_of(Generic->users(), [&](User *U) { return Unused.contains(U); }))
      Used.push_back(Generic);
  while (!Used.empty()) {
    Value *Generic = Used.pop_back_val();
    if (Unused.erase(Generic))
      append_range(Used, cast<User>(Generic)->operand_values());
  }

  erase_if(CastsToGeneric, [&](Value *Cast) { return Unused.contains(Cast); });
  SmallVector<Instruction *> Dead;
  for (auto [Generic, Narrow] : Forms) {
    if (!Unused.contains(Generic))
      continue;
    // A debugger would misread a pointer of another width or base.
    if (Generic->isUsedByMetadata() &&
        Target.hasGenericBits(Allowed.at(Generic)))
      for (DbgVariableRecord *Record : debugUsersOf(*Generic))
        Record->replaceVariableLocationOp(Generic, Narrow);
    Dead.push_back(cast<Instruction>(Generic));
  }
  for (Instruction *I : Dead)
    I->dropAllReferences();
  for (Instruction *I : Dead)
    I->eraseFromParent();
  return CastsToGeneric;
}

} // namespace attune
