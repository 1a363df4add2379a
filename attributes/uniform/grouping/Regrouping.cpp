#include "uniform/grouping/GroupingPlan.h"

#include "attune/Transform.h"
#include "uniform/scalar-parameters/ScalarCalls.h"

#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace attune {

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

static Instruction *create(const PlanStep &S, Module *M, Value *Left,
                           Value *Right) {
  unsigned Opcode = S.Does.Opcode;
  if (Opcode == Instruction::GetElementPtr)
    return GetElementPtrInst::Create(S.Ty, Left, Right);
  if (Instruction::isCast(Opcode))
    return CastInst::Create(static_cast<Instruction::CastOps>(Opcode), Left,
                            S.Ty);
  if (Opcode == Instruction::Call)
    return CallInst::Create(
        Intrinsic::getOrInsertDeclaration(M, S.Does.Intrinsic, Left->getType()),
        {Left, Right});
  return BinaryOperator::Create(static_cast<Instruction::BinaryOps>(Opcode),
                                Left, Right);
}

/// The flags and metadata of a reused instruction may not hold for its new use.
static void weaken(Instruction &I, const Promises &Kept) {
  Promises Flags = Promises::of(I);
  I.dropPoisonGeneratingFlags();
  I.dropUnknownNonDebugMetadata();
  if (auto *Call = dyn_cast<CallInst>(&I))
    Call->setAttributes({});
  setFlags(I, Flags &= Kept);
}

void applyRegroupings(const GroupingPlan &Plan, const ScalarCalls &Calls,
                      Rewriter &Output) {
  for (const auto &[Existing, Kept] : Plan.Reuses)
    weaken(Output.edit(*Existing), Kept);

  std::vector<Instruction *> Made;
  auto ValueOf = [&](PlanStep::Operand Operand) -> Value * {
    if (const auto *Earlier = dyn_cast_if_present<const PlanStep *>(Operand))
      return Made[Earlier->Number];
    return Operand
               ? Calls.scalarFormOf(&Output.edit(*cast<const Value *>(Operand)))
               : nullptr;
  };
  for (const PlanStep &S : Plan.Steps) {
    Instruction &Before = Output.edit(*S.Before);
    Instruction *New =
        create(S, Before.getModule(), ValueOf(S.Left), ValueOf(S.Right));
    setFlags(*New, S.Flags);
    New->insertBefore(Before.getIterator());
    New->setDebugLoc(S.Before->getDebugLoc());
    Made.push_back(New);
  }

  // Replace the roots last, since a step may use the root of another chain.
  SmallVector<WeakTrackingVH> Replaced;
  for (const GroupingPlan::Regrouping &Edit : Plan.Regroupings) {
    Instruction *Root = &Output.edit(*Edit.Root);
    Instruction *New = Made[Edit.Replacement->Number];
    New->takeName(Root);
    Root->replaceAllUsesWith(New);
    Replaced.emplace_back(Root);
  }
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Replaced);
}

} // namespace attune
