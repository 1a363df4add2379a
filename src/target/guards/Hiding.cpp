#include "target/guards/Hiding.h"

#include "callgraph/FunctionFacts.h"
#include "ir/Releases.h"
#include "target/guards/Guards.h"

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace attune {

constexpr StringLiteral SameVectorRegister = "=v,0";

static bool isEmptyAssembly(const Value &V) {
  const auto *Call = dyn_cast<CallInst>(&V);
  const auto *Asm =
      Call ? dyn_cast<InlineAsm>(Call->getCalledOperand()) : nullptr;
  return Asm && Asm->getAsmString().empty() &&
         Asm->getConstraintString() == SameVectorRegister;
}

/// Whether \p V is the select by which `hide` hides types that fit no register.
static bool isHidingSelect(const Value &V) {
  const auto *Select = dyn_cast<SelectInst>(&V);
  const auto *Never =
      Select ? dyn_cast<ICmpInst>(Select->getCondition()) : nullptr;
  return Never && isEmptyAssembly(*Never->getOperand(0)) &&
         isa<Constant>(cast<User>(Never->getOperand(0))->getOperand(0));
}

bool isHidden(const Value &V) {
  if (isa<TruncInst, ICmpInst>(V))
    return isEmptyAssembly(*cast<User>(V).getOperand(0));
  if (isa<InsertElementInst>(V))
    return isEmptyAssembly(*cast<User>(V).getOperand(1));
  return isEmptyAssembly(V) || isHidingSelect(V);
}

bool hidesOperand(const User &U) {
  if (isa<ZExtInst, ExtractElementInst>(U))
    return U.hasOneUse() && isEmptyAssembly(*U.user_back());
  return isEmptyAssembly(U) || isHidingSelect(U);
}

bool allUsesAreHidden(const Instruction &I) {
  return all_of(I.users(), [](const User *U) { return hidesOperand(*U); });
}

bool canBeHidden(const Value &V) {
  return V.getType()->isSized() && !V.getType()->isTargetExtTy() &&
         !V.isSwiftError();
}

bool fitsVectorRegisters(Type *Ty, const DataLayout &Layout) {
  Type *Element = Ty->getScalarType();
  if (!Element->isIntOrPtrTy() && !Element->isFloatingPointTy())
    return false;
  TypeSize Bits = Layout.getTypeSizeInBits(Element);
  if (!Ty->isVectorTy())
    return Bits == 32 || Bits == 64;
  const auto *Vector = dyn_cast<FixedVectorType>(Ty);
  return Vector && Bits == 32 && !Element->isPointerTy() &&
         Vector->getNumElements() >= 2 && Vector->getNumElements() <= 4;
}

static std::string hiddenNameOf(const Value &V) {
  return V.hasName() ? (V.getName() + ".hidden").str() : "";
}

static Value *hide(Value *V, IRBuilderBase &Builder) {
  Type *Ty = V->getType();
  if (fitsVectorRegisters(Ty, Builder.GetInsertBlock()->getDataLayout())) {
    CallInst *Call = Builder.CreateCall(
        InlineAsm::get(FunctionType::get(Ty, Ty, /*isVarArg=*/false), "",
                       SameVectorRegister, /*hasSideEffects=*/false),
        V, hiddenNameOf(*V));
    Call->setDoesNotAccessMemory();
    for (Attribute::AttrKind Promise :
         {Attribute::NoUnwind, Attribute::WillReturn, Attribute::NoSync,
          Attribute::NoCallback, Attribute::NoFree})
      Call->addFnAttr(Promise);
    return Call;
  }
  if (Ty->isIntegerTy() && Ty->getIntegerBitWidth() < 32) {
    Value *Word = hide(Builder.CreateZExt(V, Builder.getInt32Ty()), Builder);
    return Ty->isIntegerTy(1) ? Builder.CreateIsNotNull(Word)
                              : Builder.CreateTrunc(Word, Ty);
  }
  // Element by element, since LLVM would fold a cast into the select below.
  if (isa<FixedVectorType>(Ty) && Ty->isPtrOrPtrVectorTy()) {
    Value *Lanes = PoisonValue::get(Ty);
    for (unsigned Lane = 0; Lane != cast<FixedVectorType>(Ty)->getNumElements();
         ++Lane)
      Lanes = Builder.CreateInsertElement(
          Lanes, hide(Builder.CreateExtractElement(V, Lane), Builder), Lane);
    return Lanes;
  }
  return Builder.CreateSelect(hide(Builder.getFalse(), Builder),
                              Constant::getNullValue(Ty), V);
}

/// Repeats a comparison on a hidden operand. Hiding its result instead would
/// move the i1 to a VGPR and back.
static Value *hideCondition(Value *V, IRBuilderBase &Builder) {
  auto *Compare = dyn_cast<CmpInst>(V);
  if (!Compare || Compare->getParent() != Builder.GetInsertBlock() ||
      !fitsVectorRegisters(Compare->getOperand(0)->getType(),
                           Compare->getDataLayout()))
    return hide(V, Builder);
  Instruction *Again = Compare->clone();
  Again->setOperand(0, hide(Compare->getOperand(0), Builder));
  return Builder.Insert(Again, hiddenNameOf(*V));
}

void hideOperand(Use &U) {
  auto *Phi = dyn_cast<PHINode>(U.getUser());
  if (!Phi) {
    IRBuilder<> Builder(cast<Instruction>(U.getUser()));
    U.set(isa<SelectInst, ConditionalBranch>(U.getUser())
              ? hideCondition(U, Builder)
              : hide(U, Builder));
    return;
  }
  BasicBlock *From = Phi->getIncomingBlock(U);
  IRBuilder<> Builder(From->getTerminator());
  Phi->setIncomingValueForBlock(From, hide(U, Builder));
}

void hideResult(Instruction &I) {
  SmallVector<Use *> Uses(make_pointer_range(I.uses()));
  IRBuilder<> Builder(I.getParent(), *I.getInsertionPointAfterDef());
  Builder.SetCurrentDebugLocation(I.getDebugLoc());
  Value *Hidden = hide(&I, Builder);
  for (Use *U : Uses)
    U->set(Hidden);
}

/// Whether \p I extracts from a value that was built from parts, or packs parts
/// into an integer. A later pass may find that one part is uniform.
static bool mayYieldUniformPart(const Instruction &I) {
  if (isa<ExtractElementInst, ExtractValueInst, ShuffleVectorInst>(I) ||
      (isa<BitCastInst>(I) && I.getOperand(0)->getType()->isVectorTy()))
    return !isa<LoadInst, CallBase, Argument>(I.getOperand(0));
  return I.getOpcode() == Instruction::Or &&
         any_of(I.operand_values(), IsaPred<ShlOperator>);
}

/// How many leading operands of \p I pass on divergence that survives later
/// passes. For a select only the condition: it may fold to its uniform arm.
static unsigned operandsThatSpread(const Instruction &I) {
  if (mayYieldUniformPart(I))
    return 0;
  return isa<SelectInst>(I) ? 1 : I.getNumOperands();
}

/// Each value is visited once over all queries. A divergent value on a cycle
/// may be reported as not divergent, which is the safe answer.
bool DivergenceSearch::reachesSource(const Value &V) {
  SmallVector<std::pair<const Instruction *, unsigned>> Path;
  auto IsFound = [&](const Value &Next) {
    if (!isa<Instruction, Argument>(Next))
      return false;
    auto [Entry, IsNew] = Known.try_emplace(&Next, false);
    if (!IsNew)
      return Entry->second;
    StockUniformity Own = stockUniformityOf(Next, Target);
    if (Own == StockUniformity::NeverUniform && Counts(Next))
      return Entry->second = true;
    if (Own != StockUniformity::AlwaysUniform &&
        Own != StockUniformity::Custom && isa<Instruction>(Next) &&
        !isCallThatMayBeInlined(Next))
      Path.emplace_back(cast<Instruction>(&Next), 0);
    return false;
  };

  bool Found = IsFound(V);
  while (!Found && !Path.empty()) {
    auto &[I, Operand] = Path.back();
    if (Operand == operandsThatSpread(*I))
      Path.pop_back();
    else
      Found = IsFound(*I->getOperand(Operand++));
  }
  for (const Instruction *I : make_first_range(Path))
    Known[I] = true;
  return Found;
}

bool outlastsInlining(const Value &Source) {
  if (const auto *Param = dyn_cast<Argument>(&Source))
    return !mayBeInlined(*Param->getParent());
  return !isCallThatMayBeInlined(Source);
}

} // namespace attune
