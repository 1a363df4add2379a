// The callee gets an alloca in place of the caller's memory. It stores the
// incoming fields there on entry, and loads the outgoing ones at each return.
// The caller does the reverse. SROA then removes the allocas on both sides.

#include "out-argument/Conversion.h"

#include "ir/OffsetUses.h"
#include "ir/Releases.h"
#include "manifest/Edits.h"
#include "manifest/Signature.h"

#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/IRBuilder.h"

using namespace llvm;

namespace attune {

namespace {

/// The fields that go in and out, each with the number of its old parameter.
struct ConvertedSignature : Signature {
  ConvertedSignature(const Function &F, ArrayRef<ConvertedParameter> Parameters)
      : Signature(*F.getFunctionType()) {
    for (const ConvertedParameter &Param : Parameters) {
      unsigned Number = Param.Number;
      dropParameter(Number);
      if (Param.HasFlag)
        Flagged.push_back(Number);
      for (const OutputField &Field : Param.Fields) {
        if (Field.In)
          addParameter(Incoming.emplace_back(Number, Field).second.Ty);
        if (Field.Out)
          addResult(Outgoing.emplace_back(Number, Field).second.Ty);
      }
    }
    for (size_t Left = Flagged.size(); Left != 0; --Left)
      addParameter(Type::getInt1Ty(F.getContext()));
  }

  SmallVector<std::pair<unsigned, OutputField>, 4> Incoming, Outgoing;
  /// The parameters that have a flag. The flags are the last operands.
  SmallVector<unsigned> Flagged;
};

/// The operands that were null in the input. Narrowing may have changed them.
using NullOperands = DenseSet<const Use *>;

} // namespace

static Value *addressOf(IRBuilder<> &Builder, Value *Base, int64_t Offset) {
  Type *Index =
      Builder.GetInsertBlock()->getDataLayout().getIndexType(Base->getType());
  return Offset
             ? Builder.CreatePtrAdd(Base, ConstantInt::getSigned(Index, Offset))
             : Base;
}

/// SROA gives up on an alloca that is accessed as both `i1` and `i8`.
static void widenToWholeBytes(Instruction &Access) {
  Type *Ty = getLoadStoreType(&Access);
  const DataLayout &Layout = Access.getDataLayout();
  if (!Ty->isIntegerTy() || Layout.typeSizeEqualsStoreSize(Ty))
    return;
  IRBuilder<> Builder(&Access);
  Type *Whole = Builder.getIntNTy(Layout.getTypeStoreSizeInBits(Ty));
  if (isa<StoreInst>(Access)) {
    Access.setOperand(0, Builder.CreateZExt(Access.getOperand(0), Whole));
    return;
  }
  Access.replaceAllUsesWith(Builder.CreateTrunc(
      Builder.CreateAlignedLoad(Whole, Access.getOperand(0), Align(1)), Ty));
  Access.eraseFromParent();
}

/// Drops what was known of the caller's memory: it need not hold of an alloca.
static void moveAccess(Instruction &Access, Use &Address, Value *NewAddress) {
  Address.set(NewAddress);
  for (unsigned Kind :
       {LLVMContext::MD_noalias_addrspace, LLVMContext::MD_invariant_load})
    Access.setMetadata(Kind, nullptr);
  if (auto *Call = dyn_cast<CallInst>(&Access)) {
    Call->setTailCall(false);
    Call->setAttributes(Call->getAttributes().removeParamAttributes(
        Call->getContext(), Address.getOperandNo()));
    redeclare(*Call, Call->getIntrinsicID());
  } else {
    setLoadStoreAlignment(&Access, Align(1));
    widenToWholeBytes(Access);
  }
}

/// Redirects every access through \p Pointer to \p Variable at \p Start, and
/// erases the GEPs and casts in between, including those that narrowing added.
/// \p IsThere, if given, says whether \p Pointer was other than null.
static void rebase(Value &Pointer, AllocaInst &Variable, int64_t Start,
                   Value *IsThere = nullptr) {
  OffsetUses Reached(Pointer, Variable.getDataLayout());
  for (auto [U, Offset] : Reached.Uses) {
    auto &User = *cast<Instruction>(U->getUser());
    if (User.isLifetimeStartOrEnd())
      continue;
    IRBuilder<> Builder(&User);
    if (auto *NullTest = dyn_cast<ICmpInst>(&User)) {
      Value *Differs = IsThere ? IsThere : Builder.getTrue();
      NullTest->replaceAllUsesWith(
          NullTest->isFalseWhenEqual() ? Differs : Builder.CreateNot(Differs));
      NullTest->eraseFromParent();
    } else {
      moveAccess(User, const_cast<Use &>(*U),
                 addressOf(Builder, &Variable, Start + Offset));
    }
  }
  for (const Instruction *Step : reverse(Reached.Steps))
    const_cast<Instruction *>(Step)->eraseFromParent();
}

static void convertCall(CallBase &Old, Function &Callee,
                        const ConvertedSignature &Signature,
                        const NullOperands &Nulls) {
  auto IsNull = [&](unsigned Number) {
    return Nulls.contains(&Old.getArgOperandUse(Number));
  };
  IRBuilder<> Builder(&Old);
  SmallVector<Value *> Operands;
  for (const auto &[Number, Field] : Signature.Incoming) {
    if (IsNull(Number))
      Operands.push_back(PoisonValue::get(Field.Ty));
    else
      Operands.push_back(Builder.CreateAlignedLoad(
          Field.Ty, addressOf(Builder, Old.getArgOperand(Number), Field.Offset),
          Align(1)));
  }
  // Any other operand is promoted, so `rebase` will resolve this test.
  for (unsigned Number : Signature.Flagged)
    Operands.push_back(
        IsNull(Number) ? Builder.getFalse()
                       : Builder.CreateIsNotNull(Old.getArgOperand(Number)));
  if (auto *Invoke = dyn_cast<InvokeInst>(&Old);
      Invoke && !Signature.Outgoing.empty()) {
    Builder.SetInsertPoint(firstPointAfterInvoke(*Invoke));
    Builder.SetCurrentDebugLocation(Old.getDebugLoc());
  }
  CallBase &New = Signature.redirect(Old, Callee, Operands);

  unsigned Index = 0;
  auto NextResult = [&]() -> Value * {
    return Signature.returnsSeveral()
               ? Builder.CreateExtractValue(&New, Index++)
               : &New;
  };
  if (!Old.getType()->isVoidTy()) {
    Value *Result = NextResult();
    Result->takeName(&Old);
    Old.replaceAllUsesWith(Result);
  }
  for (const auto &[Number, Field] : Signature.Outgoing) {
    Value *Result = NextResult();
    if (!IsNull(Number))
      Builder.CreateAlignedStore(
          Result, addressOf(Builder, Old.getArgOperand(Number), Field.Offset),
          Field.Alignment);
  }
  Old.eraseFromParent();
}

namespace {

class Conversion {
public:
  Conversion(Function &Old, ArrayRef<ConvertedParameter> Parameters)
      : Old(Old), Parameters(Parameters), Signature(Old, Parameters),
        New(Signature.moveBody(Old)) {}

  void convertCalls(const NullOperands &Nulls);
  /// Run all `convertCalls` first, so that no call takes a converted parameter.
  void convertBody();
  Function &function() const { return New; }

private:
  struct Variable {
    AllocaInst *Slot;
    /// The offset in `Slot` that the parameter points to.
    int64_t Start;
  };

  Variable addVariableFor(const ConvertedParameter &Param);
  void convertReturn(ReturnInst &Return);
  Value *addressIn(IRBuilder<> &Builder, unsigned Number,
                   int64_t Offset) const {
    const Variable &Own = Variables.at(Number);
    return addressOf(Builder, Own.Slot, Own.Start + Offset);
  }

  Function &Old;
  ArrayRef<ConvertedParameter> Parameters;
  ConvertedSignature Signature;
  Function &New;
  SmallDenseMap<unsigned, Variable> Variables;
};

} // namespace

void Conversion::convertCalls(const NullOperands &Nulls) {
  for (User *Call : make_early_inc_range(Old.users()))
    convertCall(*cast<CallBase>(Call), New, Signature, Nulls);
}

Conversion::Variable
Conversion::addVariableFor(const ConvertedParameter &Param) {
  const DataLayout &Layout = New.getDataLayout();
  int64_t Start = std::max<int64_t>(0, -Param.Fields.front().Offset);
  const OutputField &Last = Param.Fields.back();
  int64_t End = Start + Last.Offset + Layout.getTypeStoreSize(Last.Ty);
  auto *Slot =
      new AllocaInst(ArrayType::get(Type::getInt8Ty(New.getContext()), End),
                     Layout.getAllocaAddrSpace(), nullptr, Align(16), "",
                     New.getEntryBlock().begin());
  Argument &Pointer = *Old.getArg(Param.Number);
  Slot->takeName(&Pointer);
  // Keep the debug info of a source variable that lived in an `sret` slot.
  if (Start == 0)
    for (DbgVariableRecord *Record : findDVRDeclares(&Pointer))
      Record->replaceVariableLocationOp(&Pointer, Slot);
  const auto *Flag = find(Signature.Flagged, Param.Number);
  rebase(Pointer, *Slot, Start,
         Param.HasFlag ? New.arg_end() - (Signature.Flagged.end() - Flag)
                       : nullptr);
  return {Slot, Start};
}

void Conversion::convertReturn(ReturnInst &Return) {
  IRBuilder<> Builder(&Return);
  SmallVector<Value *> Results(Return.operand_values());
  for (const auto &[Number, Field] : Signature.Outgoing)
    Results.push_back(Builder.CreateAlignedLoad(
        Field.Ty, addressIn(Builder, Number, Field.Offset), Align(1)));
  if (Signature.returnsSeveral())
    createAggregateReturn(Builder, Results);
  else
    Builder.CreateRet(Results.front());
  Return.eraseFromParent();
}

void Conversion::convertBody() {
  Argument *Next = New.arg_begin();
  for (const auto &Kept : Signature.keptParameters()) {
    Next->takeName(Old.getArg(Kept.Number));
    Old.getArg(Kept.Number)->replaceAllUsesWith(Next++);
  }
  for (const ConvertedParameter &Param : Parameters)
    Variables[Param.Number] = addVariableFor(Param);

  IRBuilder<> Builder(&New.getEntryBlock(),
                      New.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
  for (const auto &[Number, Field] : Signature.Incoming) {
    if (StringRef Name = Variables.at(Number).Slot->getName(); !Name.empty())
      Next->setName(Name + ".in");
    Builder.CreateAlignedStore(Next++, addressIn(Builder, Number, Field.Offset),
                               Align(1));
  }
  if (!Signature.Outgoing.empty())
    for (BasicBlock &Block : New)
      if (auto *Return = dyn_cast<ReturnInst>(Block.getTerminator()))
        convertReturn(*Return);
  // The loads and stores just added need `widenToWholeBytes` too.
  for (const ConvertedParameter &Param : Parameters) {
    AllocaInst &Slot = *Variables.at(Param.Number).Slot;
    rebase(Slot, Slot, 0);
  }
  Old.eraseFromParent();
}

void convertOutputs(const ConversionPlan &Edits, Rewriter &Output) {
  std::deque<Conversion> Conversions;
  SmallVector<AllocaInst *> Variables;
  NullOperands Nulls;
  for (const Version &V : Edits.Versions.live()) {
    for (const ConvertedParameter &Param : Edits.of(V).Converted)
      for (const CallSite &Site : Param.NullAt)
        Nulls.insert(&Output.edit(*Site.Caller, Site.call())
                          .getArgOperandUse(Param.Number));
    if (ArrayRef Converted = Edits.of(V).Converted; !Converted.empty())
      Output.replaceFunction(
          V,
          Conversions.emplace_back(Output.functionOf(V), Converted).function());
    for (const AllocaInst *Input : Edits.of(V).Promoted)
      Variables.push_back(&Output.edit(V, *Input));
  }

  for (Conversion &Each : Conversions)
    Each.convertCalls(Nulls);

  SetVector<Function *> Touched;
  for (Conversion &Each : Conversions) {
    Each.convertBody();
    Touched.insert(&Each.function());
  }
  for (AllocaInst *Variable : Variables) {
    rebase(*Variable, *Variable, 0);
    Touched.insert(Variable->getFunction());
  }
  promoteVariables(Touched.getArrayRef());
}

} // namespace attune
