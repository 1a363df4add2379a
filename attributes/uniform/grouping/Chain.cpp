#include "uniform/grouping/Chain.h"

#include "uniform/UniformContext.h"
#include "uniform/grouping/Emitter.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace attune {

bool isSubtraction(const Instruction &I) {
  return I.getOpcode() == Instruction::Sub ||
         I.getOpcode() == Instruction::FSub;
}

static bool isIntegerSum(const Value *V) {
  const auto *I = dyn_cast<Instruction>(V);
  return I && (I->getOpcode() == Instruction::Add ||
               I->getOpcode() == Instruction::Sub);
}

/// An `or disjoint` counts as an addition if it is linked to an add or a sub.
static bool isAddition(const PossiblyDisjointInst &Or) {
  return Or.isDisjoint() &&
         ((Or.hasOneUse() && isIntegerSum(Or.user_back())) ||
          any_of(Or.operand_values(), [](const Value *Operand) {
            return isIntegerSum(Operand) && Operand->hasOneUse();
          }));
}

/// Whether the back end will fold the constant of \p Sum into an access.
static bool isConstantOffset(const Instruction &Sum) {
  if (!isa<ConstantInt>(Sum.getOperand(1)))
    return false;
  constexpr unsigned MaxSteps = 3;
  const Instruction *Index = &Sum;
  for (unsigned Step = 0; Step != MaxSteps; ++Step) {
    if (any_of(Index->users(), IsaPred<GetElementPtrInst, IntToPtrInst>))
      return true;
    if (!Index->hasOneUse())
      break;
    Index = Index->user_back();
    if (!isa<CastInst>(Index) && Index->getOpcode() != Instruction::Shl)
      break;
  }
  return false;
}

/// The operation of the chain that \p I may be a link of.
static std::optional<Operation> chainOperationOf(const Instruction &I,
                                                 Body &In) {
  std::optional<Operation> Does = binaryOperationOf(I);
  if (!Does || !In.scalarUnit().computes(I.getType()))
    return std::nullopt;
  switch (Does->Opcode) {
  case Instruction::Or:
    if (!isAddition(cast<PossiblyDisjointInst>(I)))
      return Does;
    [[fallthrough]];
  case Instruction::Add:
  case Instruction::Sub:
    if (isConstantOffset(I))
      return std::nullopt;
    return Operation{Instruction::Add};
  case Instruction::Mul:
  case Instruction::And:
  case Instruction::Xor:
    return Does;
  case Instruction::Call:
    return In.scalarUnit().compares(I.getType()) ? Does : std::nullopt;
  case Instruction::FAdd:
  case Instruction::FSub:
  case Instruction::FMul:
    if (!I.hasAllowReassoc() || !I.hasNoSignedZeros())
      return std::nullopt;
    return isSubtraction(I) ? Operation{Instruction::FAdd} : Does;
  default:
    return std::nullopt;
  }
}

/// \p Operand, if it is a further link in \p User's chain of \p Does.
static const Instruction *linkUnder(const Instruction &User, Operation Does,
                                    const Value *Operand, Body &In) {
  const auto *Link = dyn_cast<Instruction>(Operand);
  return Link && Link->hasOneUse() && chainOperationOf(*Link, In) == Does &&
                 In.inSameLoop(*Link, User)
             ? Link
             : nullptr;
}

bool Chain::isInnerLink(const Instruction &I, Body &In) {
  if (!I.hasOneUse())
    return false;
  const Instruction &User = *I.user_back();
  std::optional<Operation> Does = chainOperationOf(User, In);
  return Does && I.use_begin()->getOperandNo() < 2 &&
         linkUnder(User, *Does, &I, In);
}

bool Chain::isRoot(const Instruction &I, Body &In) {
  std::optional<Operation> Does = chainOperationOf(I, In);
  return Does &&
         (linkUnder(I, *Does, I.getOperand(0), In) ||
          linkUnder(I, *Does, I.getOperand(1), In)) &&
         !isInnerLink(I, In);
}

Chain::Chain(const Instruction &Root, Body &In)
    : Does(*chainOperationOf(Root, In)), Nodes{{&Root, nullptr, false}} {
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
  for (size_t Next = 0; Next != Nodes.size(); ++Next) {
    const Node N = Nodes[Next];
    if (N.Use &&
        !linkUnder(cast<Instruction>(*N.Use->getUser()), Does, N.Value, In))
      continue;
    Nodes[Next].Operands = Nodes.size();
    const Use &Left = N.link().getOperandUse(0);
    const Use &Right = N.link().getOperandUse(1);
    Nodes.push_back({Left, &Left, N.Negative});
    Nodes.push_back({Right, &Right, N.Negative != isSubtraction(N.link())});
  }
}

bool Chain::mayGain(Body &In) const {
  size_t Variables = 0;
  SmallVector<const User *> UsersOfCandidates;
  forEachTerm([&](size_t, const Use &Term) {
    Variables += !isa<Constant>(Term);
    if (In.mayBeUniform(Term))
      UsersOfCandidates.push_back(Term.getUser());
  });
  return Variables > 1 && !all_equal(UsersOfCandidates);
}

} // namespace attune
