// An address becomes its base, plus the uniform terms, plus the divergent ones,
// plus its trailing constant. That matches AMDGPU's addressing mode: an SGPR
// base, a VGPR offset and an immediate.

#include "attune/Transform.h"
#include "ir/Derivation.h"
#include "uniform/UniformContext.h"
#include "uniform/grouping/Address.h"
#include "uniform/grouping/Chain.h"
#include "uniform/grouping/Emitter.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;

namespace attune {

namespace {

struct Scaled {
  const Value *Index;
  Type *Element;
  /// It must be zero-extended, which a GEP does not do.
  bool IsUnsigned = false;
};

class Regrouper {
public:
  Regrouper(const Address &Parts, const SmallBitVector &IsDivergent,
            function_ref<bool(const Use &)> IsScalar, Body &In, Emitter &Out);

  /// The address without its uniform terms, if that exists and is best reused.
  const Instruction *existingPart() const;
  bool pays() const;
  /// \p Existing may be null.
  void plan(const Instruction *Existing);

private:
  void addDivergent(const Address::Index &Whole, bool IsOnlyOne);
  bool fitsLaneOffset(const Scaled &Offset) const;
  PlanStep::Operand widened(const Scaled &Term, bool IsUniform);
  PlanStep::Operand inBytes(const Scaled &Term);
  PlanStep gep(PlanStep::Operand Base, Type *Element,
               PlanStep::Operand Index) const {
    return {{Instruction::GetElementPtr}, Base, Index, Element, Flags, &Root};
  }
  Type *byte() const { return Type::getInt8Ty(Root.getContext()); }

  const Address &Parts;
  const SmallBitVector &IsDivergent;
  function_ref<bool(const Use &)> IsScalar;
  Body &In;
  Emitter &Out;
  const GetElementPtrInst &Root;
  const DataLayout &Layout;
  IntegerType *IndexType;

  bool BaseIsUniform;
  const Value *Base = nullptr;
  SmallVector<Scaled> Uniform, Divergent;
  /// The sum of the constant offsets, except the root's trailing one.
  APInt Inner;
  Promises Flags;
  /// In the input, a uniform term is added to a divergent value.
  bool HasLateTerm = false;
  /// The back end will compute the uniform part on the scalar unit.
  bool GroupIsScalar = true;
  SmallVector<const Instruction *> Absorbed;
};

} // namespace

Regrouper::Regrouper(const Address &Parts, const SmallBitVector &IsDivergent,
                     function_ref<bool(const Use &)> IsScalar, Body &In,
                     Emitter &Out)
    : Parts(Parts), IsDivergent(IsDivergent), IsScalar(IsScalar), In(In),
      Out(Out), Root(*Parts.links().back().GEP), Layout(Root.getDataLayout()),
      IndexType(cast<IntegerType>(Layout.getIndexType(Root.getType()))),
      BaseIsUniform(!IsDivergent[0]), Inner(IndexType->getBitWidth(), 0),
      Flags(Promises::of(Root)) {
  auto DivergentIndices =
      make_filter_range(Parts.indices(), [&](const Address::Index &I) {
        return IsDivergent[I.Term];
      });
  if (BaseIsUniform && DivergentIndices.empty())
    return;

  // The GEPs before the first divergent one are already uniform, and stay.
  unsigned First = BaseIsUniform ? DivergentIndices.begin()->Link : 0;
  GroupIsScalar = !BaseIsUniform || IsScalar(*Parts.terms().front().Use);
  Base = Parts.links()[First].GEP->getPointerOperand();
  for (const Address::Link &L : Parts.links().drop_front(First)) {
    Flags &= Promises::of(*L.GEP);
    Inner += L.Leading;
    if (L.GEP != &Root)
      Inner += L.Trailing;
  }
  for (const Address::Index &I : Parts.indices()) {
    if (I.Link < First)
      continue;
    if (IsDivergent[I.Term]) {
      addDivergent(I, hasSingleElement(DivergentIndices));
    } else {
      HasLateTerm |= !Divergent.empty();
      GroupIsScalar &= IsScalar(*Parts.terms()[I.Term].Use);
      Uniform.push_back({*Parts.terms()[I.Term].Use, I.Element});
    }
  }
}

/// Whether only accesses in its block use \p Pointer, or a constant GEP of it.
static bool isOnlyAccessed(const Instruction &Pointer) {
  auto IsAccess = [&](const Use &U) {
    const auto *User = cast<Instruction>(U.getUser());
    return User->getParent() == Pointer.getParent() &&
           (isa<LoadInst>(User) || (isa<StoreInst>(User) && U.getOperandNo()));
  };
  return all_of(Pointer.uses(), [&](const Use &U) {
    const auto *GEP = dyn_cast<GetElementPtrInst>(U.getUser());
    return GEP && GEP->hasAllConstantIndices() ? all_of(GEP->uses(), IsAccess)
                                               : IsAccess(U);
  });
}

/// Whether \p Offset folds into the accesses as their 32-bit VGPR offset.
bool Regrouper::fitsLaneOffset(const Scaled &Offset) const {
  uint64_t Stride = Layout.getTypeAllocSize(Offset.Element);
  if (!BaseIsUniform || !isPowerOf2_64(Stride) ||
      !In.scalarUnit().takesScalarBaseIn(Root.getAddressSpace()) ||
      !isOnlyAccessed(Root))
    return false;
  KnownBits Known = knownBitsOf(*Offset.Index, Layout);
  return (Offset.IsUnsigned || Known.isNonNegative()) &&
         Known.countMaxActiveBits() + Log2_64(Stride) <= 32;
}

/// Splits the uniform addends off \p Whole, where that is less vector work.
void Regrouper::addDivergent(const Address::Index &Whole, bool IsOnlyOne) {
  ArrayRef<Address::Term> Terms = Parts.terms();
  const Value *Index = *Terms[Whole.Term].Use;
  bool IsUnsigned = Whole.Extension == Instruction::ZExt;
  bool IsShared = !Index->hasOneUse();
  bool OnlyGoesUp = true;
  SmallVector<Scaled> Addends;
  SmallVector<const Instruction *> Sums;

  unsigned Rest = Whole.Term;
  while (unsigned Pair = Terms[Rest].Addends) {
    unsigned Split = IsDivergent[Pair] ? Pair + 1 : Pair;
    unsigned Other = Split == Pair ? Pair + 1 : Pair;
    if (IsDivergent[Split] || !IsDivergent[Other] ||
        !IsScalar(*Terms[Split].Use))
      break;
    const auto *Sum = cast<Instruction>(Terms[Split].Use->getUser());
    IsShared |= !Sum->hasOneUse();
    OnlyGoesUp &= Promises::of(*Sum).NoUnsignedWrap &&
                  (IsUnsigned || Sum->getType() == IndexType);
    Sums.push_back(Sum);
    Addends.push_back({*Terms[Split].Use, Whole.Element, IsUnsigned});
    Rest = Other;
  }

  Scaled Remainder = {*Terms[Rest].Use, Whole.Element, IsUnsigned};
  auto StaysAnyway = [&] {
    const auto *I = dyn_cast<Instruction>(Remainder.Index);
    return !I || !Chain::isInnerLink(*I, In);
  };
  // A sum with other uses stays, so splitting it pays only if the remainder
  // folds into the accesses.
  if (all_of(Addends, [](const Scaled &S) { return isa<Constant>(S.Index); }) ||
      !BaseIsUniform ||
      (IsShared &&
       !(IsOnlyOne && StaysAnyway() && fitsLaneOffset(Remainder)))) {
    Divergent.push_back({Index, Whole.Element});
    return;
  }
  HasLateTerm = true;
  Divergent.push_back(Remainder);
  append_range(Uniform, reverse(Addends));
  if (!IsShared)
    append_range(Absorbed, Sums);
  if (!OnlyGoesUp)
    Flags = {};
}

/// One vector addition then gives the address. That takes none only if the
/// divergent term folds into the accesses.
const Instruction *Regrouper::existingPart() const {
  if (!BaseIsUniform || !HasLateTerm || !GroupIsScalar ||
      !In.scalarUnit().EmitsMachineCode || Divergent.size() != 1 ||
      Uniform.size() != 1 || !Inner.isZero() ||
      fitsLaneOffset(Divergent.front()))
    return nullptr;
  const Scaled &Own = Divergent.front();
  const Instruction *Existing =
      Out.existingAddress(Base, Own.Element, Own.Index, Own.IsUnsigned, Root);
  bool IsOwnLink = any_of(
      Parts.links(), [&](const Address::Link &L) { return L.GEP == Existing; });
  return IsOwnLink ? nullptr : Existing;
}

bool Regrouper::pays() const {
  return (BaseIsUniform ? HasLateTerm : Uniform.size() >= 2) &&
         (GroupIsScalar || !In.scalarUnit().EmitsMachineCode) &&
         (Flags.Address.isInBounds() ||
          In.scalarUnit().toleratesStrayBaseIn(Root.getAddressSpace()));
}

PlanStep::Operand Regrouper::widened(const Scaled &Term, bool IsUniform) {
  if (!Term.IsUnsigned ||
      Term.Index->getType()->getIntegerBitWidth() >= IndexType->getBitWidth())
    return Term.Index;
  PlanStep Cast = {{Instruction::ZExt}, Term.Index, {}, IndexType, {}, &Root};
  return IsUniform ? Out.uniform(Cast) : Out.divergent(Cast);
}

/// The byte offset of a uniform index that was not split off a sum.
PlanStep::Operand Regrouper::inBytes(const Scaled &Term) {
  PlanStep::Operand Offset = Term.Index;
  if (Type *Ty = Term.Index->getType(); Ty != IndexType) {
    bool Narrows = Ty->getIntegerBitWidth() > IndexType->getBitWidth();
    Operation Cast = {Narrows ? Instruction::Trunc : Instruction::SExt};
    Offset = Out.uniform({Cast, Offset, {}, IndexType, {}, &Root});
  }
  APInt Stride = APInt(64, Layout.getTypeAllocSize(Term.Element))
                     .zextOrTrunc(IndexType->getBitWidth());
  if (Stride.isOne())
    return Offset;
  const Value *Factor = ConstantInt::get(IndexType, Stride);
  return Out.uniform({{Instruction::Mul}, Offset, Factor, nullptr, {}, &Root});
}

void Regrouper::plan(const Instruction *Existing) {
  if (!Inner.isZero())
    Uniform.push_back({ConstantInt::get(IndexType, Inner), byte()});

  PlanStep::Operand Pointer = Base;
  if (Existing) {
    Flags = {};
    Divergent.clear();
    Pointer = Out.divergent(
        gep(Existing, Uniform.front().Element, widened(Uniform.front(), true)));
  } else if (BaseIsUniform) {
    for (const Scaled &Term : Uniform)
      Pointer = Out.uniform(gep(Pointer, Term.Element, widened(Term, true)));
  } else {
    PlanStep::Operand Offset = inBytes(Uniform.front());
    for (const Scaled &Term : drop_begin(Uniform))
      Offset = Out.uniform(
          {{Instruction::Add}, Offset, inBytes(Term), nullptr, {}, &Root});
    Pointer = Out.divergent(gep(Pointer, byte(), Offset));
  }
  for (const Scaled &Term : Divergent)
    Pointer = Out.divergent(gep(Pointer, Term.Element, widened(Term, false)));

  if (const APInt &Last = Parts.links().back().Trailing; !Last.isZero()) {
    // This offset applies to the same address as before, so `inbounds` holds.
    PlanStep Field = gep(Pointer, byte(), ConstantInt::get(IndexType, Last));
    Field.Flags.Address =
        Root.isInBounds() ? Root.getNoWrapFlags() : GEPNoWrapFlags::none();
    Pointer = Out.divergent(Field);
  }
  Out.Absorbed.insert_range(Absorbed);
  Out.replace(Root, cast<const PlanStep *>(Pointer), Uniform.size());
}

void regroup(const Address &Parts, const SmallBitVector &Divergent,
             function_ref<bool(const Use &)> IsScalar, Body &In, Emitter &Out) {
  Regrouper Planner(Parts, Divergent, IsScalar, In, Out);
  const Instruction *Existing = Planner.existingPart();
  if ((Existing || Planner.pays()) && mayRewrite())
    Planner.plan(Existing);
}

} // namespace attune
