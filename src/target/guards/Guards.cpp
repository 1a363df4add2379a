#include "target/guards/Guards.h"

#include "ir/Preload.h"
#include "ir/Remarks.h"
#include "target/UniformityDefects.h"
#include "target/guards/Hiding.h"

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

template <typename Unit> using Guard = void (*)(Unit &, GuardLog &);

constexpr std::pair<Defect, Guard<Module>> ModuleGuards[] = {
    {Defect::PromotedPointer, guardPromotedPointers},
    {Defect::RecursiveResult, guardRecursiveResults},
    {Defect::ReturnedVariable, guardReturnedVariables},
    {Defect::UnderalignedVariable, guardUnderalignedVariables},
    {Defect::UnreachableRecursion, guardUnreachableRecursion},
    {Defect::UntypedSubprogram, guardUntypedSubprograms},
};

/// A guard may make a loop's exit divergent, so DivergentLoopExit comes last.
constexpr std::pair<Defect, Guard<GuardedFunction>> FunctionGuards[] = {
    {Defect::UniformMaskedLoad, guardUniformMaskedLoads},
    {Defect::UniformLaneMask, guardUniformLaneMasks},
    {Defect::ExcludedPrivate, guardExcludedPrivate},
    {Defect::ReplacedPrivateCopy, guardReplacedPrivateCopies},
    {Defect::FrameAddressSelect, guardFrameAddressSelects},
    {Defect::DivergentLoopExit, guardDivergentLoopExits},
};

void GuardLog::note(const Value &Guarded, StringRef What) {
  ++Edits;
  StringRef Fix = upstreamFixOf(Current);
  if (wantsRemarks(Guarded.getContext()))
    noteMade(nameOf(Current), Guarded,
             What + ", against the defect " + nameOf(Current) +
                 (Fix.empty() ? "" : " (" + Fix + ")"));
}

bool isCallThatMayBeInlined(const Value &V) {
  const auto *Call = dyn_cast<CallBase>(&V);
  return Call && !isa<IntrinsicInst>(Call) && !Call->isInlineAsm() &&
         !Call->isNoInline();
}

GuardedFunction::GuardedFunction(Function &F, MakeTargetInfo MakeInfo)
    : F(F), MakeInfo(MakeInfo) {
  forEachPreloaded(F, [&](BasicBlock &Block) {
    for (Instruction &I : Block) {
      ++Size;
      if (auto *Variable = dyn_cast<AllocaInst>(&I))
        Allocas.push_back(Variable);
      else if (auto *Cast = dyn_cast<AddrSpaceCastInst>(&I);
               Cast && Cast->getDestAddressSpace() ==
                           NativeSpaces.numberOf(Space::Private))
        CastsToPrivate.push_back(Cast);
      else if (isa<AtomicRMWInst, AtomicCmpXchgInst>(I))
        Atomics.push_back(&I);
      else if (I.getOpcode() == Instruction::And && mayMaskLaneIdByVariable(I))
        LaneMasks.push_back(&I);
      else if (auto *Call = dyn_cast<CallBase>(&I); !Call)
        continue;
      else if (isMaskedLoadOfLaneMemory(I))
        MaskedLoads.push_back(&I);
      else if (Call->isInlineAsm() ||
               Call->getAttributes().hasAttrSomewhere(Attribute::InReg))
        ScalarCalls.push_back(Call);
    }
  });
}

GuardedFunction::~GuardedFunction() = default;

const TargetTransformInfo &GuardedFunction::target() {
  if (!Target)
    Target = std::make_unique<TargetTransformInfo>(MakeInfo(F));
  return *Target;
}

/// Funclets leave no room for an instruction after a phi.
static bool mayBeEdited(const Function &F) {
  return !F.isDeclaration() && !F.hasOptNone() &&
         !F.hasFnAttribute(Attribute::Naked) &&
         (!F.hasPersonalityFn() || none_of(F, [](const BasicBlock &Block) {
           return isa<CatchSwitchInst>(Block.getTerminator());
         }));
}

bool guardModule(Module &M, MakeTargetInfo MakeInfo) {
  GuardLog Log;
  auto Applies = [&](const auto &Entry) {
    return hasDefect(M.getTargetTriple(), Entry.first);
  };
  auto Run = [&](const auto &Guards, auto &Unit) {
    for (const auto &[Against, Apply] : make_filter_range(Guards, Applies)) {
      Log.begin(Against);
      Apply(Unit, Log);
    }
  };

  Run(ModuleGuards, M);
  bool Changed = Log.edits() != 0;
  if (none_of(FunctionGuards, Applies))
    return Changed;
  for (Function &F : make_filter_range(M, mayBeEdited)) {
    GuardedFunction In(F, MakeInfo);
    uint64_t Before = Log.edits();
    Run(FunctionGuards, In);
    // `ScalarCalls` includes the inline assembly of any earlier run's guards.
    bool IsGuarded = Log.edits() != Before ||
                     any_of(make_pointee_range(In.ScalarCalls), isHidden);
    if (M.getTargetTriple().isAMDGCN())
      Changed |= restoreScalarOperands(In, IsGuarded);
  }
  return Changed || Log.edits() != 0;
}

bool guardAgainstRestOfPipeline(Module &M, MakeTargetInfo MakeInfo,
                                bool SpacesAreInferred) {
  GuardLog Log;
  for (const auto &[Against, Apply] : ModuleGuards) {
    if (is_contained({Defect::PromotedPointer, Defect::RecursiveResult,
                      Defect::UntypedSubprogram},
                     Against) &&
        hasDefect(M.getTargetTriple(), Against)) {
      Log.begin(Against);
      Apply(M, Log);
    }
  }
  for (const auto &[Against, Apply] : FunctionGuards) {
    if (Against != Defect::ExcludedPrivate || !SpacesAreInferred ||
        !hasDefect(M.getTargetTriple(), Against))
      continue;
    Log.begin(Against);
    for (Function &F : make_filter_range(M, mayBeEdited)) {
      GuardedFunction In(F, MakeInfo);
      Apply(In, Log);
    }
  }
  return Log.edits() != 0;
}

} // namespace attune
