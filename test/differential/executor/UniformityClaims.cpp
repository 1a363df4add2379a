#include "executor/UniformityClaims.h"

#include "Toolchain.h"
#include "ir/Releases.h"

#include "llvm/Analysis/CycleAnalysis.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

namespace attune::fuzz {
namespace {

struct Marker {
  Value *Claimed;
  BasicBlock::iterator Where;
  StringLiteral Kind;
};

bool actsOnUniformity(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return isa<AtomicRMWInst>(I) || (Call && Call->isConvergent());
}

/// Whether \p U only hands its operand to an instruction that is divergent
/// whatever that is, as the guards' inline assembly is.
bool discardsClaim(const User *U, UniformityInfo &Info) {
  if (isa<ZExtInst, ExtractElementInst>(U) && U->hasOneUse())
    U = U->user_back();
  const auto *Call = dyn_cast<CallInst>(U);
  return (Call && Call->isInlineAsm()) ||
         (isa<SelectInst>(U) && isDivergentAtDef(Info, *U->getOperand(0)));
}

bool needsLockstep(const Instruction &I) {
  if (const auto *Phi = dyn_cast<PHINode>(&I))
    return any_of(Phi->incoming_values(), IsaPred<UndefValue>);
  if (!I.mayReadFromMemory())
    return isa<FreezeInst>(I);
  Type *Address = I.getOperand(0)->getType();
  return Address->isPtrOrPtrVectorTy() &&
         Address->getPointerAddressSpace() != numberOf(Space::Private) &&
         Address->getPointerAddressSpace() != numberOf(Space::Generic);
}

bool isInIrreducibleLoop(const BasicBlock &Block, const CycleInfo &Loops) {
  for (const Cycle *Loop = Loops.getCycle(&Block); Loop;
       Loop = Loop->getParentCycle())
    if (!Loop->isReducible())
      return true;
  return false;
}

/// Any other instruction is as uniform as its operands are.
void addMarkers(Instruction &I, CheckedClaims Which, UniformityInfo &Info,
                const CycleInfo &Loops, SmallVectorImpl<Marker> &Markers) {
  const bool IsUniform = I.isTerminator()
                             ? !Info.hasDivergentTerminator(*I.getParent())
                             : !isDivergentAtDef(Info, I);
  const bool ChecksAll = Which == CheckedClaims::All;
  for (Use &Operand : I.operands()) {
    const auto *Definition = dyn_cast<Instruction>(Operand);
    if (!Definition || isa<PHINode>(I) || isDivergentAtUse(Info, Operand))
      continue;
    const Cycle *Loop = Loops.getCycle(Definition->getParent());
    const bool IsAfterLoop = Loop && !Loop->contains(I.getParent());
    if (actsOnUniformity(I) ||
        (ChecksAll && IsUniform && IsAfterLoop && !discardsClaim(&I, Info)))
      Markers.push_back({Operand, I.getIterator(), ClaimAttribute});
  }
  if (!IsUniform || I.use_empty())
    return;
  auto Discards = [&](const User *U) { return discardsClaim(U, Info); };
  if (needsLockstep(I))
    Markers.push_back({&I, *I.getInsertionPointAfterDef(), LockstepAttribute});
  else if (ChecksAll && !all_of(I.users(), Discards) &&
           (isa<PHINode>(I) || I.mayReadFromMemory() ||
            I.getOpcode() == Instruction::And))
    Markers.push_back({&I, *I.getInsertionPointAfterDef(), ClaimAttribute});
}

} // namespace

void markUniformityClaims(Module &M, CheckedClaims Which) {
  if (Which == CheckedClaims::None || !M.getTargetTriple().isAMDGCN())
    return;
  FunctionAnalysisManager Analyses;
  Analyses.registerPass([] { return PassInstrumentationAnalysis(); });
  Analyses.registerPass([] { return DominatorTreeAnalysis(); });
  Analyses.registerPass([] { return CycleAnalysis(); });
  Analyses.registerPass([] { return UniformityInfoAnalysis(); });
  Analyses.registerPass([&] { return machineOf(M).getTargetIRAnalysis(); });

  SmallVector<Marker> Markers;
  for (Function &F : M) {
    if (F.isDeclaration() || F.hasFnAttribute(OutsideAttribute))
      continue;
    UniformityInfo &Info = Analyses.getResult<UniformityInfoAnalysis>(F);
    const CycleInfo &Loops = Analyses.getResult<CycleAnalysis>(F);
    for (BasicBlock &Block : F)
      if (!isInIrreducibleLoop(Block, Loops))
        for (Instruction &I : Block)
          addMarkers(I, Which, Info, Loops, Markers);
  }
  for (const auto &[Claimed, Where, Kind] : Markers) {
    IRBuilder<> B(Where->getParent(), Where);
    Function *Callee = Function::Create(
        FunctionType::get(B.getVoidTy(), Claimed->getType(), false),
        GlobalValue::ExternalLinkage, Kind, M);
    Callee->addFnAttr(Kind);
    B.CreateCall(Callee, Claimed);
  }
}

} // namespace attune::fuzz
