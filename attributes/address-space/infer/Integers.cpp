#include "address-space/infer/Integers.h"

#include "address-space/SpaceContext.h"
#include "ir/Derivation.h"

#include "llvm/IR/DataLayout.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace attune {

/// Alignment and swizzles change no more low bits than this.
constexpr unsigned PaddingBits = 20;
/// An index of 32 bits, times the size of an element.
constexpr unsigned IndexBits = 44;
/// Tags are kept from this bit up.
constexpr unsigned FirstTagBit = 48;
constexpr unsigned MaxDepth = 4;

/// The bits of the magnitude of \p Term. Unlike LLVM's count of sign bits, it
/// takes a product of two indices as one index.
static unsigned magnitudeOf(const Value &Term, const DataLayout &Layout,
                            unsigned Depth = MaxDepth) {
  KnownBits Known = knownBitsOf(Term, Layout);
  unsigned Most = Known.countMaxSignificantBits() - 1;
  const Value *Left = nullptr;
  const Value *Right = nullptr;
  const APInt *Shift = nullptr;
  auto Of = [&](const Value *Part) {
    return magnitudeOf(*Part, Layout, Depth - 1);
  };
  if (Depth == 0 || Most <= PaddingBits)
    return Most;
  if (match(&Term, m_SExt(m_Value(Left))) || match(&Term, m_Not(m_Value(Left))))
    return std::min(Most, Of(Left));
  if (match(&Term, m_Shl(m_Value(Left), m_APInt(Shift))))
    return std::min<unsigned>(Most, Of(Left) + Shift->getLimitedValue(64));
  if (match(&Term, m_AddLike(m_Value(Left), m_Value(Right))) ||
      match(&Term, m_Sub(m_Value(Left), m_Value(Right)))) {
    unsigned Larger = std::max(Of(Left), Of(Right));
    return std::min(Most, Larger + (Larger != IndexBits));
  }
  if (!match(&Term, m_Mul(m_Value(Left), m_Value(Right))))
    return Most;
  unsigned First = Of(Left);
  unsigned Second = Of(Right);
  bool IsRowTimesPitch = First <= 32 && Second <= 32;
  return std::min({Most, First + Second, IsRowTimesPitch ? IndexBits : Most});
}

bool isOffset(const Use &Operand, SpaceContext &Context) {
  const auto &Op = *cast<Operator>(Operand.getUser());
  const Value &Term = *Operand;
  bool IsLiteral = isa<ConstantInt>(Term);
  if (Instruction::isShift(Op.getOpcode()))
    return Operand.getOperandNo() == 1;
  if (IsLiteral && Op.getOpcode() == Instruction::And)
    return true;

  unsigned Magnitude = magnitudeOf(Term, Context.Layout);
  if (Magnitude <= PaddingBits)
    return true;
  KnownBits Known = knownBitsOf(Term, Context.Layout);
  bool IsTag =
      Known.getBitWidth() > FirstTagBit &&
      Known.extractBits(FirstTagBit - PaddingBits, PaddingBits).isZero();
  // A compiler at run time may embed a host's address as a literal.
  if (IsLiteral)
    return IsTag || Magnitude <= 32;
  return (IsTag || Magnitude <= IndexBits) &&
         !Context.localAddresses().carriesAddress(Term);
}

/// Whether \p Mask clears nothing but padding and tags.
static bool keepsAddressBits(const Value &Mask, const DataLayout &Layout) {
  const Value *Alignment = nullptr;
  if (match(&Mask, m_Neg(m_Value(Alignment))))
    return knownBitsOf(*Alignment, Layout).isNonNegative();
  KnownBits Known = knownBitsOf(Mask, Layout);
  return Known.getBitWidth() > FirstTagBit &&
         Known.extractBits(FirstTagBit - 32, 32).isAllOnes();
}

bool staysAnAddress(const Use &Base, const DataLayout &Layout) {
  const auto &Op = *cast<Operator>(Base.getUser());
  switch (Op.getOpcode()) {
  case Instruction::Add:
  case Instruction::Or:
  case Instruction::Xor:
    return !match(&Op, m_Not(m_Value()));
  case Instruction::Sub:
    return Base.getOperandNo() == 0;
  case Instruction::And:
    return keepsAddressBits(*Op.getOperand(1 - Base.getOperandNo()), Layout);
  default:
    return false;
  }
}

} // namespace attune
