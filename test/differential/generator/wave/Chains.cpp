// Flags are true because the range of each operand is known. Those ranges lie
// anywhere in the type, so the same operands often overflow in another order.

#include "generator/wave/WaveWriter.h"

#include "llvm/IR/Operator.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;

namespace attune::fuzz {

struct WaveWriter::Chain {
  Type *Ty;
  Instruction::BinaryOps Opcode;
  /// A minimum or maximum, which then stands in for the opcode.
  Intrinsic::ID Extremum = Intrinsic::not_intrinsic;
  /// Large uniform and divergent terms take turns, and have opposite signs.
  bool Seesaw = false;
  /// The parts of the tree that are yet to be linked.
  SmallVector<Term> Terms = {};
};

/// A number from \p Bias to three more. Its two low bits must be clear.
WaveWriter::Term WaveWriter::biased(Type *Ty, Spread Wanted,
                                    const APInt &Bias) {
  Value *Low = B.CreateAnd(value(Ty, Wanted), 3);
  return {Bias.isZero() ? Low : B.CreateXor(Low, ConstantInt::get(Ty, Bias)),
          {Bias, Bias + 4},
          Bias | 3};
}

WaveWriter::Term WaveWriter::combine(Instruction::BinaryOps Opcode,
                                     const Term &Left, const Term &Right) {
  const bool Disjoint = !Left.Bits.intersects(Right.Bits);
  if (Opcode == Instruction::Add && Disjoint && Rng.percent(60))
    Opcode = Instruction::Or;
  Instruction *I = B.Insert(BinaryOperator::Create(Opcode, Left.V, Right.V));
  if (Opcode == Instruction::Or) {
    cast<PossiblyDisjointInst>(I)->setIsDisjoint(Disjoint && Rng.percent(90));
    return {I,
            Disjoint ? Left.Range.add(Right.Range)
                     : Left.Range.binaryOr(Right.Range),
            Left.Bits | Right.Bits};
  }
  if (isa<OverflowingBinaryOperator>(I)) {
    auto Claims = [&](unsigned Flag) {
      return ConstantRange::makeGuaranteedNoWrapRegion(Opcode, Right.Range,
                                                       Flag)
                 .contains(Left.Range) &&
             Rng.percent(90);
    };
    I->setHasNoSignedWrap(Claims(OverflowingBinaryOperator::NoSignedWrap));
    I->setHasNoUnsignedWrap(Claims(OverflowingBinaryOperator::NoUnsignedWrap));
  }
  const ConstantRange Range = Left.Range.binaryOp(Opcode, Right.Range);
  return {I, Range, ~Range.toKnownBits().Zero};
}

WaveWriter::Term WaveWriter::link(const Chain &C, const Term &Left,
                                  const Term &Right) {
  if (C.Extremum == Intrinsic::not_intrinsic)
    return combine(C.Opcode == Instruction::Sub && Rng.percent(50)
                       ? Instruction::Add
                       : C.Opcode,
                   Left, Right);
  return {B.CreateBinaryIntrinsic(C.Extremum, Left.V, Right.V),
          Left.Range.unionWith(Right.Range), Left.Bits | Right.Bits};
}

void WaveWriter::addLeaf(Chain &C) {
  const unsigned Width = C.Ty->getScalarSizeInBits();
  const APInt Bits = APInt(64, Rng.next()).trunc(Width);
  if (C.Seesaw) {
    const bool Up = C.Terms.size() % 2 == 0;
    const APInt Large = APInt::getOneBitSet(Width, Width - 2) | Bits.lshr(4)
                                                                    << 2;
    C.Terms.push_back(biased(C.Ty, Up ? Spread::Uniform : Spread::Divergent,
                             Up ? Large : -Large));
    return;
  }
  const Spread Wanted = anySpread();
  auto Any = [&]() -> Term {
    return {value(C.Ty, Wanted), ConstantRange::getFull(Width),
            APInt::getAllOnes(Width)};
  };
  auto Masked = [&]() -> Term {
    const APInt Mask = APInt(Width, 3) << Rng.below(Width - 1);
    return {B.CreateAnd(value(C.Ty, Wanted), Mask),
            {APInt::getZero(Width), Mask + 1},
            Mask};
  };
  auto Biased = [&] {
    const unsigned Shift = Rng.percent(70) ? 0 : Rng.below(Width);
    return biased(C.Ty, Wanted, Bits.lshr(Shift) & ~APInt(Width, 3));
  };
  // After it, no product overflows.
  auto Zero = [&]() -> Term {
    return {hiddenZero(C.Ty, Wanted), APInt::getZero(Width),
            APInt::getZero(Width)};
  };
  const bool Adds =
      C.Opcode == Instruction::Add || C.Opcode == Instruction::Sub;
  C.Terms.push_back(Rng.choose<Term>(
      {{Adds ? 2U : 8U, Any},
       {Adds ? 12U : 4U, Biased},
       {C.Opcode == Instruction::Or ? 30U : when(Adds, 3), Masked},
       {when(C.Opcode == Instruction::Mul, 1), Zero},
       {1,
        [&]() -> Term { return {ConstantInt::get(C.Ty, Bits), Bits, Bits}; }},
       {when(!C.Terms.empty(), 1), [&] { return Rng.pick(C.Terms); }}}));
}

/// An expression that a regrouping could use. It may be poison where it stands,
/// since nothing then depends on it.
void WaveWriter::addEqualPair(const Chain &C) {
  const Term Left = Rng.pick(C.Terms);
  Value *Pair = link(C, Left, Rng.pick(C.Terms)).V;
  if (Rng.percent(50) || !isa<BinaryOperator>(Pair)) {
    observe(Pair);
    return;
  }
  if (auto *Or = dyn_cast<PossiblyDisjointInst>(Pair)) {
    Or->setIsDisjoint(true);
  } else if (isa<OverflowingBinaryOperator>(Pair)) {
    cast<Instruction>(Pair)->setHasNoSignedWrap();
    cast<Instruction>(Pair)->setHasNoUnsignedWrap();
  }
  Value *Never = B.CreateIsNotNull(hiddenZero(B.getInt32Ty(), anySpread()));
  observe(B.CreateSelect(Never, Pair, Constant::getNullValue(C.Ty)));
}

void WaveWriter::linkUp(Chain &C) {
  const bool Bushy = Rng.percent(C.Opcode == Instruction::Sub ? 75 : 35);
  while (C.Terms.size() != 1) {
    const unsigned At = Bushy ? Rng.below(C.Terms.size() - 1) : 0;
    C.Terms[At] = link(C, C.Terms[At], C.Terms[At + 1]);
    C.Terms.erase(C.Terms.begin() + At + 1);
    // A link with a second use.
    if (Rng.percent(8))
      observe(C.Terms[At].V);
    if (Budget == 0 || Rng.percent(88))
      continue;
    // The next link is after, or within, a branch or a loop.
    if (Rng.percent(40)) {
      nest([] {});
      continue;
    }
    nest([&] {
      addLeaf(C);
      addLeaf(C);
      linkUp(C);
    });
    return;
  }
  observe(C.Terms.front().V);
  if (Rng.percent(30))
    Values.push_back({C.Terms.front().V, Spread::Divergent});
}

void WaveWriter::chain() {
  using enum Instruction::BinaryOps;
  Type *Ty = B.getIntNTy(Rng.oneOf({8, 16, 24, 32, 32, 32, 32, 64, 64}));
  if (Ty->isIntegerTy(32) && Rng.percent(15))
    Ty = FixedVectorType::get(Ty, 2);
  Chain C = {Ty, Rng.oneOf({Add, Add, Add, Sub, Sub, Sub, Mul, And, Or, Xor})};
  if (Rng.percent(20))
    C.Extremum = Rng.oneOf(
        {Intrinsic::smin, Intrinsic::smax, Intrinsic::umin, Intrinsic::umax});
  C.Seesaw = C.Opcode == Add && Rng.percent(50);
  for (unsigned Count = Rng.percent(5) ? Rng.between(14, 30)
                                       : Rng.between(3, 7);
       Count != 0; --Count)
    addLeaf(C);
  for (unsigned Count = Rng.oneOf({0, 0, 1, 3}); Count != 0; --Count)
    addEqualPair(C);
  linkUp(C);
}

void WaveWriter::floatChain() {
  const bool Multiplies = Rng.percent(30);
  Value *Result = value(B.getFloatTy(), anySpread());
  for (unsigned Count = Rng.between(2, 5); Count != 0; --Count) {
    Value *Next = value(B.getFloatTy(), anySpread());
    Instruction *Link = B.Insert(BinaryOperator::Create(
        Multiplies ? Instruction::FMul
                   : Rng.oneOf({Instruction::FAdd, Instruction::FSub}),
        Result, Next));
    Link->setHasAllowReassoc(Rng.percent(90));
    Link->setHasNoSignedZeros(true);
    Result = Link;
  }
  observe(Result);
}

} // namespace attune::fuzz
