#include "uniform/grouping/Emitter.h"

#include "uniform/Reports.h"
#include "uniform/UniformContext.h"

#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

/// How many identical instructions are tried for reuse.
constexpr size_t MaxEquals = 8;
/// Keeps the cost of a step constant in a deep nest of loops.
constexpr unsigned MaxLevelsHoisted = 16;

std::optional<Operation> binaryOperationOf(const Instruction &I) {
  if (isa<BinaryOperator>(I))
    return Operation{I.getOpcode()};
  if (const auto *Extremum = dyn_cast<MinMaxIntrinsic>(&I))
    return Operation{I.getOpcode(), Extremum->getIntrinsicID()};
  return std::nullopt;
}

void Emitter::enter(Body &Next) {
  if (std::exchange(In, &Next) == &Next)
    return;
  HasArithmetic = HasAddresses = false;
  Input.shrink_and_clear();
  Planned.shrink_and_clear();
}

Emitter::Key Emitter::keyOf(Operation Does, PlanStep::Operand Left,
                            PlanStep::Operand Right, Type *Ty) {
  const void *First = Left.getOpaqueValue();
  const void *Second = Right.getOpaqueValue();
  bool Commutes = Does.Opcode == Instruction::Call ||
                  Instruction::isCommutative(Does.Opcode);
  if (Commutes && std::less()(Second, First))
    std::swap(First, Second);
  return {Does.Opcode, Does.Intrinsic, First, Second, Ty};
}

/// Dominance is not enough: a value may count as divergent outside its loop.
bool Emitter::isAvailableAt(const Instruction &Value,
                            const Instruction &Where) {
  if (Value.getParent() == Where.getParent())
    return Value.comesBefore(&Where);
  return In->dominators().dominates(Value.getParent(), Where.getParent()) &&
         !In->leavesLoop(Value.getParent(), Where.getParent());
}

static bool isDefinedIn(const LoopNode &Loop, PlanStep::Operand Operand) {
  if (const auto *Earlier = dyn_cast_if_present<const PlanStep *>(Operand))
    return Loop.contains(Earlier->Before->getParent());
  const auto *I = dyn_cast_if_present<Instruction>(
      dyn_cast_if_present<const Value *>(Operand));
  // A step cannot be inserted after a terminator, such as an invoke.
  return I && (Loop.contains(I->getParent()) || I->isTerminator());
}

const Instruction *Emitter::hoisted(const PlanStep &S) {
  const Instruction *Before = S.Before;
  for (unsigned Level = 0; Level != MaxLevelsHoisted; ++Level) {
    const LoopNode *Loop = In->loopOf(Before->getParent());
    if (!Loop)
      break;
    auto [Entry, IsNew] = Entries.try_emplace(&Loop->header());
    if (IsNew)
      Entry->second = Loop->enteringBlock();
    const BasicBlock *Outside = Entry->second;
    if (!Outside || isDefinedIn(*Loop, S.Left) || isDefinedIn(*Loop, S.Right) ||
        In->leavesLoop(Outside, &Loop->header()))
      break;
    Before = Outside->getTerminator();
  }
  return Before;
}

const PlanStep *Emitter::uniform(PlanStep S) {
  S.Before = hoisted(S);
  PlanStep *&Latest = Planned[keyOf(S.Does, S.Left, S.Right, S.Ty)];
  if (Latest &&
      (Latest->Before == S.Before || isAvailableAt(*Latest->Before, *S.Before)))
    Latest->Flags &= S.Flags;
  else
    Latest = &Plan.add(S);
  return Latest;
}

void Emitter::replace(const Instruction &Root, const PlanStep *With,
                      size_t UniformTerms) {
  Plan.Regroupings.push_back({&Root, With});
  if (isa<GetElementPtrInst>(Root))
    Owner.reportRewrite(
        RegroupedChains, "RegroupedAddress", Root,
        "the part of this address that all lanes share now comes first");
  else
    Owner.reportRewrite(RegroupedChains, "RegroupedChain", Root,
                        Twine(UniformTerms) +
                            " operands that all lanes share now take "
                            "one vector instruction");
}

/// A GEP itself extends an index as a signed one.
static Operation indexing(bool IsUnsigned) {
  return IsUnsigned ? Operation{Instruction::ZExt}
                    : Operation{Instruction::GetElementPtr};
}

void Emitter::index(const Instruction &I, Operation Does, const Value *Right,
                    Type *Ty) {
  auto &Equals = Input[keyOf(Does, I.getOperand(0), Right, Ty)];
  if (Equals.size() < MaxEquals)
    Equals.push_back(&I);
}

void Emitter::indexArithmetic() {
  if (std::exchange(HasArithmetic, true))
    return;
  for (const Instruction &I : instructions(In->function()))
    if (std::optional<Operation> Does = binaryOperationOf(I);
        Does && In->scalarUnit().computes(I.getType()))
      index(I, *Does, I.getOperand(1), nullptr);
}

void Emitter::indexAddresses() {
  if (std::exchange(HasAddresses, true))
    return;
  for (const Instruction *I : In->version().facts().WithPointers) {
    const auto *GEP = dyn_cast<GetElementPtrInst>(I);
    if (!GEP || GEP->getNumIndices() != 1 || GEP->hasAllConstantIndices())
      continue;
    const Value *Index = GEP->getOperand(1);
    index(*GEP, indexing(false), Index, GEP->getSourceElementType());
    if (isa<SExtInst, ZExtInst>(Index))
      index(*GEP, indexing(isa<ZExtInst>(Index)),
            cast<CastInst>(Index)->getOperand(0), GEP->getSourceElementType());
  }
}

const Instruction *Emitter::firstAvailable(const Key &Wanted,
                                           const Instruction &Where) {
  auto Found = Input.find(Wanted);
  if (Found != Input.end())
    for (const Instruction *Equal : Found->second)
      if (isAvailableAt(*Equal, Where))
        return Equal;
  return nullptr;
}

const Instruction *Emitter::existing(Operation Does, const Value *Left,
                                     const Value *Right,
                                     const Instruction &Where) {
  indexArithmetic();
  return firstAvailable(keyOf(Does, Left, Right, nullptr), Where);
}

const Instruction *Emitter::existingAddress(const Value *Base, Type *Element,
                                            const Value *Index, bool IsUnsigned,
                                            const Instruction &Where) {
  indexAddresses();
  const Instruction *GEP =
      firstAvailable(keyOf(indexing(IsUnsigned), Base, Index, Element), Where);
  if (!GEP)
    return nullptr;
  bool AddsPoison =
      GEP->hasPoisonGeneratingFlags() ||
      (GEP->getOperand(1) != Index &&
       cast<Instruction>(GEP->getOperand(1))->hasPoisonGeneratingFlags());
  return !AddsPoison || programUndefinedIfPoison(GEP) ? GEP : nullptr;
}

} // namespace attune
