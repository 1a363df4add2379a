#include "uniform/grouping/Address.h"

#include "target/Space.h"
#include "uniform/UniformContext.h"

#include "llvm/IR/DataLayout.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"

using namespace llvm;

namespace attune {

/// Bounds register pressure: every divergent index stays live until the root.
constexpr size_t MaxLinks = 16;
/// The terms that one index may be split into.
constexpr size_t MaxAddends = 16;

static const GetElementPtrInst *asLink(const Value *V) {
  const auto *GEP = dyn_cast<GetElementPtrInst>(V);
  if (!GEP || GEP->getType()->isVectorTy() ||
      GEP->getSourceElementType()->isScalableTy())
    return nullptr;
  unsigned Number = GEP->getAddressSpace();
  if (Number != NativeSpaces.genericSpace() &&
      !NativeSpaces.spaceNumbered(Number))
    return nullptr;
  // Vector elements may be packed more tightly than array elements.
  for (auto Step = gep_type_begin(GEP); Step != gep_type_end(GEP); ++Step)
    if (Step.isVector())
      return nullptr;
  return GEP;
}

static const GetElementPtrInst *linkUnder(const GetElementPtrInst &GEP,
                                          Body &In) {
  const GetElementPtrInst *Inner = asLink(GEP.getPointerOperand());
  return Inner && Inner->hasOneUse() && In.inSameLoop(*Inner, GEP) ? Inner
                                                                   : nullptr;
}

/// Trailing constant GEPs are not links: they fold into the access's immediate.
static bool isInnerLink(const GetElementPtrInst *GEP, Body &In) {
  for (size_t Passed = 0; Passed != MaxLinks && GEP->hasOneUse(); ++Passed) {
    const GetElementPtrInst *Outer = asLink(GEP->user_back());
    if (!Outer || linkUnder(*Outer, In) != GEP)
      break;
    if (!Outer->hasAllConstantIndices())
      return true;
    GEP = Outer;
  }
  return false;
}

/// Whether \p V is a sum that \p Extension, if given, distributes over.
static bool splits(const Value *V, std::optional<unsigned> Extension) {
  if (const auto *Or = dyn_cast<PossiblyDisjointInst>(V))
    return Or->isDisjoint();
  const auto *Sum = dyn_cast<BinaryOperator>(V);
  if (!Sum || Sum->getOpcode() != Instruction::Add)
    return false;
  return !Extension ||
         (*Extension == Instruction::SExt ? Sum->hasNoSignedWrap()
                                          : Sum->hasNoUnsignedWrap());
}

bool Address::isRoot(const GetElementPtrInst &GEP, Body &In) {
  const Value *Base = GEP.getPointerOperand();
  size_t Variables = isa<GetElementPtrInst>(Base) && Base->hasOneUse();
  for (const Value *Index : GEP.indices()) {
    if (isa<SExtInst, ZExtInst>(Index))
      Index = cast<CastInst>(Index)->getOperand(0);
    Variables += !isa<Constant>(Index) +
                 (splits(Index, std::nullopt) && In.mayBeUniform(Base));
  }
  return Variables > 1 && asLink(&GEP) && !isInnerLink(&GEP, In);
}

Address::Address(const GetElementPtrInst &Root, Body &In) {
  SmallVector<const GetElementPtrInst *> Run;
  for (const auto *GEP = &Root; GEP && Run.size() != MaxLinks;
       GEP = linkUnder(*GEP, In))
    Run.push_back(GEP);
  Terms.push_back({&Run.back()->getOperandUse(0)});
  for (const GetElementPtrInst *GEP : reverse(Run))
    addLink(*GEP, In);
}

void Address::addLink(const GetElementPtrInst &GEP, Body &In) {
  const DataLayout &Layout = GEP.getDataLayout();
  unsigned Width = Layout.getIndexTypeSizeInBits(GEP.getType());
  Link &New = Links.emplace_back(Link{&GEP, {Width, 0}, {Width, 0}});
  auto Step = gep_type_begin(GEP);
  for (const Use &Operand : GEP.indices()) {
    const auto *Constant = dyn_cast<ConstantInt>(Operand);
    if (StructType *Struct = Step.getStructTypeOrNull()) {
      New.Trailing += Layout.getStructLayout(Struct)->getElementOffset(
          Constant->getZExtValue());
    } else if (Constant) {
      New.Trailing += Constant->getValue().sextOrTrunc(Width) *
                      Step.getSequentialElementStride(Layout);
    } else if (Step.getSequentialElementStride(Layout) != 0) {
      New.Leading += std::exchange(New.Trailing, APInt(Width, 0));
      addIndex(Operand, Step.getIndexedType(), In);
    }
    ++Step;
  }
}

void Address::addIndex(const Use &Variable, Type *Element, Body &In) {
  size_t First = Terms.size();
  Terms.push_back({&Variable});
  Index &New = Indices.emplace_back(
      Index{static_cast<unsigned>(First), Element,
            static_cast<unsigned>(Links.size() - 1), Instruction::SExt});
  if (!In.scalarUnit().EmitsMachineCode)
    return;

  const Value *Sum = Variable;
  std::optional<unsigned> Extension;
  if (Sum->getType()->getIntegerBitWidth() < Links.back().Leading.getBitWidth())
    Extension = Instruction::SExt;
  if (const auto *Cast = dyn_cast<CastInst>(Sum);
      isa<SExtInst, ZExtInst>(Sum)) {
    Sum = Cast->getOperand(0);
    bool AsSigned = isa<SExtInst>(Cast) ||
                    (Cast->hasNonNeg() && !splits(Sum, Instruction::ZExt));
    Extension = New.Extension =
        AsSigned ? Instruction::SExt : Instruction::ZExt;
  }

  for (size_t Next = First;
       Next != Terms.size() && Terms.size() - First < MaxAddends; ++Next) {
    const Value *Part = Next == First ? Sum : Terms[Next].Use->get();
    // Do not split a sum from outside the loop: it costs nothing per iteration.
    if (!splits(Part, Extension) ||
        !In.inSameLoop(cast<Instruction>(*Part), *Links.back().GEP))
      continue;
    Terms[Next].Addends = Terms.size();
    for (const Use &Addend : cast<Instruction>(Part)->operands())
      Terms.push_back({&Addend});
  }
}

bool Address::mayGain(Body &In) const {
  size_t Variables = 0;
  size_t Candidates = 0;
  for (const Term &T : drop_begin(Terms)) {
    if (T.Addends || isa<Constant>(*T.Use))
      continue;
    ++Variables;
    Candidates += In.mayBeUniform(*T.Use);
  }
  return Variables > 1 && Candidates + In.mayBeUniform(*Terms.front().Use) > 1;
}

} // namespace attune
