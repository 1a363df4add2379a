#include "manifest/Regrouping.h"

#include "manifest/ScalarCalls.h"
#include "manifest/UniformPlan.h"

#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace attune {

/// Solving sees only constant IR. This is the stage that may change it.
template <typename T> static T *editable(const T *Planned) {
  return const_cast<T *>(Planned);
}

static void setFlags(Instruction &I, const Promises &Flags) {
  if (I.getOpcode() == Instruction::Add)
    I.setHasNoUnsignedWrap(Flags.NoUnsignedWrap);
  if (auto *Or = dyn_cast<PossiblyDisjointInst>(&I))
    Or->setIsDisjoint(Flags.Disjoint);
  if (isa<FPMathOperator>(I))
    I.copyFastMathFlags(Flags.Math);
  if (auto *GEP = dyn_cast<GetElementPtrInst>(&I))
    GEP->setNoWrapFlags(Flags.Address);
}

static Instruction *create(const PlanStep &S, Value *Left, Value *Right) {
  unsigned Opcode = S.Does.Opcode;
  if (Opcode == Instruction::GetElementPtr)
    return GetElementPtrInst::Create(S.Ty, Left, Right);
  if (Instruction::isCast(Opcode))
    return CastInst::Create(static_cast<Instruction::CastOps>(Opcode), Left,
                            S.Ty);
  if (Opcode == Instruction::Call)
    return CallInst::Create(
        Intrinsic::getOrInsertDeclaration(editable(S.Before->getModule()),
                                          S.Does.Intrinsic, Left->getType()),
        {Left, Right});
  return BinaryOperator::Create(static_cast<Instruction::BinaryOps>(Opcode),
                                Left, Right);
}

/// What a reused instruction promised may not hold for its new use.
static void weaken(const UniformPlan::Reuse &Reused) {
  Promises Flags = Promises::of(*Reused.Existing);
  Instruction &I = *editable(Reused.Existing);
  I.dropPoisonGeneratingFlags();
  I.dropUnknownNonDebugMetadata();
  if (auto *Call = dyn_cast<CallInst>(&I))
    Call->setAttributes({});
  setFlags(I, Flags &= Reused.Kept);
}

void applyRegroupings(const UniformPlan &Plan, const ScalarCalls &Calls) {
  for_each(Plan.Reuses, weaken);

  std::vector<Instruction *> Made;
  auto ValueOf = [&](PlanStep::Operand Operand) -> Value * {
    if (const auto *Earlier = dyn_cast_if_present<const PlanStep *>(Operand))
      return Made[Earlier->Number];
    return Calls.scalarFormOf(
        editable(dyn_cast_if_present<const Value *>(Operand)));
  };
  for (const PlanStep &S : Plan.Steps) {
    Instruction *New = create(S, ValueOf(S.Left), ValueOf(S.Right));
    setFlags(*New, S.Flags);
    New->insertBefore(editable(S.Before)->getIterator());
    New->setDebugLoc(S.Before->getDebugLoc());
    Made.push_back(New);
  }

  // Only now, since a step may use the root of another chain.
  SmallVector<WeakTrackingVH> Replaced;
  for (const UniformPlan::Regrouping &Edit : Plan.Regroupings) {
    Instruction *Root = editable(Edit.Root);
    Instruction *New = Made[Edit.Replacement->Number];
    New->takeName(Root);
    Root->replaceAllUsesWith(New);
    Replaced.emplace_back(Root);
  }
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Replaced);
}

} // namespace attune
