#include "manifest/UniformPlan.h"

#include "driver/Remarks.h"
#include "manifest/ScalarCalls.h"

#include "llvm/ADT/Statistic.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"
#include "llvm/Transforms/Utils/Local.h"

#include <fmt/core.h>

using namespace llvm;

#define DEBUG_TYPE "attune"

ALWAYS_ENABLED_STATISTIC(NumRegrouped, "Chains and addresses regrouped");
ALWAYS_ENABLED_STATISTIC(NumInReg, "Parameters passed in scalar registers");

namespace attune {

Promises Promises::of(const Instruction &I) {
  Promises Made;
  if (const auto *Or = dyn_cast<PossiblyDisjointInst>(&I))
    Made.NoUnsignedWrap = Made.Disjoint = Or->isDisjoint();
  // Not for a product: with a factor of zero, only a part of it may wrap.
  if (I.getOpcode() == Instruction::Add)
    Made.NoUnsignedWrap = I.hasNoUnsignedWrap();
  if (isa<FPMathOperator>(I)) {
    // A new partial result may overflow.
    Made.Math = I.getFastMathFlags();
    Made.Math.setNoInfs(false);
    Made.Math.setNoNaNs(false);
  }
  // Offsets that only go up stay between the base and the end in any order.
  if (const auto *GEP = dyn_cast<GetElementPtrInst>(&I);
      GEP && GEP->hasNoUnsignedWrap())
    Made.Address = GEP->isInBounds() ? GEP->getNoWrapFlags()
                                     : GEPNoWrapFlags::noUnsignedWrap();
  return Made;
}

Promises &Promises::operator&=(const Promises &Other) {
  NoUnsignedWrap &= Other.NoUnsignedWrap;
  Disjoint &= Other.Disjoint;
  Math &= Other.Math;
  Address &= Other.Address;
  return *this;
}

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

static void regroup(const UniformPlan &Plan) {
  for (const auto &[Existing, Kept] : Plan.Reuses) {
    Promises Flags = Promises::of(*Existing);
    Instruction &I = *editable(Existing);
    I.dropPoisonGeneratingFlags();
    I.dropUnknownNonDebugMetadata();
    if (auto *Call = dyn_cast<CallInst>(&I))
      Call->setAttributes({});
    setFlags(I, Flags &= Kept);
  }

  std::vector<Instruction *> Made;
  auto ValueOf = [&](PlanStep::Operand Operand) -> Value * {
    if (const auto *Earlier = dyn_cast_if_present<const PlanStep *>(Operand))
      return Made[Earlier->Number];
    return editable(dyn_cast_if_present<const Value *>(Operand));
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

static void report(const UniformPlan &Plan, Report &Outcome) {
  for (const UniformPlan::Regrouping &Edit : Plan.Regroupings) {
    LLVMContext &Context = Edit.Root->getContext();
    if (!wantsRemarks(Context))
      break;
    if (isa<GetElementPtrInst>(Edit.Root))
      Context.diagnose(
          OptimizationRemark(RemarkPass, "RegroupedAddress", Edit.Root)
          << "the part of this address that all lanes share now comes first");
    else
      Context.diagnose(
          OptimizationRemark(RemarkPass, "RegroupedChain", Edit.Root)
          << fmt::format("{} operands that all lanes share now take one vector "
                         "instruction",
                         Edit.UniformTerms));
  }

  uint64_t Parameters = 0;
  for (const auto &[F, Numbers] : Plan.InReg) {
    Parameters += Numbers.size();
    if (!wantsRemarks(F->getContext()))
      continue;
    for (unsigned Number : Numbers)
      F->getContext().diagnose(
          OptimizationRemark(RemarkPass, "InRegParameter", F) << fmt::format(
              "parameter {} of `{}` is uniform, and now passed in scalar "
              "registers",
              Number + 1, std::string_view(F->getName())));
  }

  NumRegrouped += Plan.Regroupings.size();
  NumInReg += Parameters;
  Outcome.Rewrites.RegroupedChains += Plan.Regroupings.size();
  Outcome.Rewrites.InRegParameters += Parameters;
  Outcome.Changed |= Parameters || !Plan.Regroupings.empty();
}

void applyPlan(const UniformPlan &Plan, Report &Outcome) {
  report(Plan, Outcome);
  // First, while every call is still there: the clean-up may delete one.
  ScalarCalls Calls;
  for (const auto &[F, Numbers] : Plan.InReg)
    Calls.passInRegisters(*editable(F), Numbers);
  Calls.updateAttributes();
  regroup(Plan);
}

} // namespace attune
