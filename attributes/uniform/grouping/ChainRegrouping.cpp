// The divergent terms keep their tree shape and positions, so no live range
// grows and no fusable pair is separated. The uniform terms are taken out,
// combined, and put back as one term, the *group*. Each link that this removes
// was a vector instruction, or part of a fused one.

#include "attune/Transform.h"
#include "uniform/UniformContext.h"
#include "uniform/grouping/Chain.h"
#include "uniform/grouping/Emitter.h"

#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;

namespace attune {

/// How many uniform terms `reuseUniformPair` searches, in quadratic time.
constexpr size_t SearchWindow = 12;

namespace {

struct Term {
  /// Null once the term has moved to the group.
  PlanStep::Operand Value;
  bool Negative = false;

  const llvm::Value *existing() const {
    return cast<const llvm::Value *>(Value);
  }
};

class Regrouper {
public:
  Regrouper(const Chain &Links, SmallBitVector DivergentLeaves, Body &In,
            Emitter &Out);

  ArrayRef<unsigned> slots() const { return Slots; }
  bool pays() const;
  void plan();

private:
  const Instruction &root() const { return Nodes.front().link(); }
  const Instruction &userOf(unsigned Node) const {
    return cast<Instruction>(*Nodes[Node].Use->getUser());
  }
  Operation inverse() const {
    return {Does.Opcode == Instruction::Add ? Instruction::Sub
                                            : Instruction::FSub};
  }

  const Instruction *existingPair(Term A, Term B, const Instruction &Where);
  bool reuseUniformPair();
  void reuseMixedPair();
  std::optional<unsigned> freeSlot() const;
  std::pair<PlanStep, bool> combine(Term A, Term B,
                                    const Instruction &At) const;
  Term emitGroup(const Instruction &Before);
  Term emitTree();

  ArrayRef<Chain::Node> Nodes;
  Operation Does;
  Body &In;
  Emitter &Out;

  /// By node: whether it has a divergent leaf, and whether also a uniform one.
  SmallBitVector Divergent, Mixed;
  /// The maximal uniform subtrees, and their node numbers.
  SmallVector<Term> Uniform;
  SmallVector<unsigned> Slots;
  /// By node: the value that replaces it as an operand of its user.
  SmallVector<Term> Results;
  /// The intersection of the flags of all rebuilt links.
  Promises Flags;
};

} // namespace

Regrouper::Regrouper(const Chain &Links, SmallBitVector DivergentLeaves,
                     Body &In, Emitter &Out)
    : Nodes(Links.nodes()), Does(Links.operation()), In(In), Out(Out),
      Divergent(std::move(DivergentLeaves)), Mixed(Nodes.size()),
      Flags(Promises::of(root())) {
  for (const Chain::Node &N : Nodes)
    Results.push_back({N.Value});
  for (unsigned Number : reverse(seq<unsigned>(Nodes.size()))) {
    const Chain::Node &N = Nodes[Number];
    if (N.isLeaf() || !(Divergent[N.Operands] || Divergent[N.Operands + 1]))
      continue;
    Divergent.set(Number);
    for (unsigned Operand : {N.Operands, N.Operands + 1}) {
      if (Mixed[Operand] || !Divergent[Operand])
        Mixed.set(Number);
      if (Divergent[Operand])
        continue;
      Uniform.push_back({Nodes[Operand].Value, Nodes[Operand].Negative});
      Slots.push_back(Operand);
      Results[Operand] = {};
    }
    if (Mixed[Number])
      Flags &= Promises::of(N.link());
  }
}

bool Regrouper::pays() const {
  // Constants alone are for LLVM to fold.
  return Uniform.size() >= 2 && any_of(Uniform, [](const Term &T) {
           return !isa<Constant>(T.existing());
         });
}

/// The result stands for a negative term only if both \p A and \p B are.
const Instruction *Regrouper::existingPair(Term A, Term B,
                                           const Instruction &Where) {
  if (A.Negative == B.Negative)
    return Out.existing(Does, A.existing(), B.existing(), Where);
  if (A.Negative)
    std::swap(A, B);
  return Out.existing(inverse(), A.existing(), B.existing(), Where);
}

bool Regrouper::reuseUniformPair() {
  size_t First = Uniform.size() - std::min(Uniform.size(), SearchWindow);
  for (size_t B = First + 1; B < Uniform.size(); ++B) {
    for (size_t A = First; A != B; ++A) {
      const Instruction *Pair = existingPair(Uniform[A], Uniform[B], root());
      if (!Pair)
        continue;
      Out.reuse(*Pair, Flags);
      Uniform[A] = {Pair, Uniform[A].Negative && Uniform[B].Negative};
      Uniform.erase(Uniform.begin() + B);
      return true;
    }
  }
  return false;
}

/// With two uniform terms, reusing `d + u2` saves as much as a new `u1 + u2`.
void Regrouper::reuseMixedPair() {
  unsigned Leftmost = 0;
  while (Mixed[Leftmost])
    Leftmost = Nodes[Leftmost].Operands;

  // Only the operands of a rebuilt link can be replaced.
  SmallVector<unsigned> Leaves;
  for (unsigned Link : Mixed.set_bits())
    for (unsigned Operand : {Nodes[Link].Operands, Nodes[Link].Operands + 1})
      if (Nodes[Operand].isLeaf() && Divergent[Operand])
        Leaves.push_back(Operand);

  for (unsigned Number : Leaves) {
    const Chain::Node &N = Nodes[Number];
    for (size_t Which : {0, 1}) {
      // Something must be left to subtract from.
      if (Uniform[1 - Which].Negative && Number != Leftmost)
        continue;
      const Instruction *Pair =
          existingPair({N.Value, N.Negative}, Uniform[Which], userOf(Number));
      // Reusing an inner link could keep it alive after its chain is regrouped.
      if (!Pair || Chain::isInnerLink(*Pair, In))
        continue;
      Out.reuse(*Pair, Flags);
      Results[Number] = {Pair, N.Negative && !Uniform[Which].Negative};
      Uniform.erase(Uniform.begin() + Which);
      return;
    }
  }
}

/// In `a * b + u1 + u2`, the multiply-add adds one term for free, so the group
/// should become that term. Returns its node.
std::optional<unsigned> Regrouper::freeSlot() const {
  if (any_of(Nodes, [](const Chain::Node &N) { return N.Negative; }) ||
      (Does.Opcode != Instruction::Add && Does.Opcode != Instruction::FAdd))
    return std::nullopt;
  const auto *Slot = find_if(Slots, [&](unsigned Number) {
    const auto *Other = dyn_cast<Instruction>(
        userOf(Number).getOperand(1 - Nodes[Number].Use->getOperandNo()));
    return Other && Other->hasOneUse() &&
           is_contained({Instruction::Mul, Instruction::Shl, Instruction::FMul},
                        Other->getOpcode());
  });
  if (Slot == Slots.end() || !all_of(Uniform, [&](const Term &T) {
        return In.dominators().dominates(T.existing(), &userOf(*Slot));
      }))
    return std::nullopt;
  return *Slot;
}

/// The step for both terms, and whether its result is negative.
std::pair<PlanStep, bool> Regrouper::combine(Term A, Term B,
                                             const Instruction &At) const {
  if (A.Negative && !B.Negative)
    std::swap(A, B);
  Operation Joint = A.Negative == B.Negative ? Does : inverse();
  return {{Joint, A.Value, B.Value, nullptr, Flags, &At}, A.Negative};
}

Term Regrouper::emitGroup(const Instruction &Before) {
  // Outer loops' terms come first, so that their partial result can be hoisted.
  SmallVector<std::tuple<unsigned, bool, size_t>> Order;
  for (auto [Number, T] : enumerate(Uniform)) {
    const auto *I = dyn_cast<Instruction>(T.existing());
    const LoopNode *Loop = I ? In.loopOf(I->getParent()) : nullptr;
    Order.emplace_back(Loop ? Loop->depth() : 0, isa<Constant>(T.existing()),
                       Number);
  }
  sort(Order);
  Term Group;
  for (const auto &Place : Order) {
    const Term &Next = Uniform[std::get<size_t>(Place)];
    if (!Group.Value) {
      Group = Next;
      continue;
    }
    auto [Joint, Negative] = combine(Group, Next, Before);
    Group = {Out.uniform(Joint), Negative};
  }
  return Group;
}

Term Regrouper::emitTree() {
  for (unsigned Number : reverse(seq<unsigned>(Nodes.size()))) {
    if (!Mixed[Number])
      continue;
    const Chain::Node &N = Nodes[Number];
    Term Left = Results[N.Operands];
    Term Right = Results[N.Operands + 1];
    Right.Negative ^= isSubtraction(N.link());
    if (!Left.Value || !Right.Value) {
      Results[Number] = Left.Value ? Left : Right;
      continue;
    }
    auto [Joint, Negative] = combine(Left, Right, N.link());
    Results[Number] = {Out.divergent(Joint), Negative};
  }
  return Results.front();
}

void Regrouper::plan() {
  while (reuseUniformPair())
    ;
  if (Uniform.size() == 2)
    reuseMixedPair();

  Term Whole;
  if (std::optional<unsigned> Slot = freeSlot()) {
    Results[*Slot] = emitGroup(userOf(*Slot));
    Whole = emitTree();
  } else {
    Term Rest = emitTree();
    auto [Joint, Negative] = combine(Rest, emitGroup(root()), root());
    Whole = {Out.divergent(Joint), Negative};
  }
  assert(!Whole.Negative && "the leftmost term of a chain is positive");
  Out.replace(root(), cast<const PlanStep *>(Whole.Value), Slots.size());
}

/// Whether regrouping might prevent instruction fusion: the chain subtracts, or
/// a leaf is a single-use binary operator.
static bool dependsOnOrder(const Chain &Links) {
  return any_of(Links.nodes(), [](const Chain::Node &N) {
    return N.Negative ||
           (N.isLeaf() && isa<BinaryOperator>(N.Value) && N.Value->hasOneUse());
  });
}

void regroup(const Chain &Links, SmallBitVector Divergent,
             function_ref<bool(const Use &)> IsScalar, Body &In, Emitter &Out) {
  if (Out.Absorbed.contains(&Links.nodes().front().link()))
    return;
  // A term in VGPRs stays put: grouping it is not worth losing a fusion.
  if (In.scalarUnit().EmitsMachineCode && dependsOnOrder(Links))
    Links.forEachTerm([&](size_t Number, const Use &Term) {
      if (!Divergent[Number] && !IsScalar(Term))
        Divergent.set(Number);
    });
  // AMDGPU selects a VALU min3 or max3 for any three terms, so group only two.
  if (In.scalarUnit().EmitsMachineCode && Links.operation().Intrinsic) {
    size_t Kept = 0;
    Regrouper Unlimited(Links, Divergent, In, Out);
    for (unsigned Slot : Unlimited.slots())
      if (!Links.nodes()[Slot].isLeaf() || ++Kept > 2)
        Divergent.set(Slot);
  }
  Regrouper Planner(Links, std::move(Divergent), In, Out);
  if (Planner.pays() && mayRewrite())
    Planner.plan();
}

} // namespace attune
