// Takes variables out of memory. SROA does that well, but for each one it walks
// all blocks that its stores dominate. So where there are many of both, the
// plain ones first go through SSAUpdater, which walks only their live ranges.

#include "manifest/Edits.h"

#include "ir/OffsetUses.h"
#include "ir/Releases.h"

#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/Transforms/Scalar/SROA.h"
#include "llvm/Transforms/Utils/SSAUpdater.h"

#include <map>

using namespace llvm;

namespace attune {

/// Of variables, and of blocks.
constexpr size_t MostForSROA = 256;

namespace {

/// A variable that is loaded and stored only in fields of one type each.
struct PlainVariable {
  /// The accesses, by offset.
  std::map<int64_t, SmallVector<Instruction *, 4>> Fields;
  SmallVector<Instruction *, 2> Lifetimes;
};

} // namespace

static std::optional<PlainVariable> asPlain(const AllocaInst &Variable,
                                            const OffsetUses &Reached) {
  PlainVariable Plain;
  for (auto [U, Offset] : Reached.Uses) {
    auto *By = cast<Instruction>(U->getUser());
    if (marksVariable(*By)) {
      Plain.Lifetimes.push_back(By);
      continue;
    }
    if (!isa<LoadInst, StoreInst>(By) || By->isVolatile() || By->isAtomic() ||
        U->getOperandNo() + 1 != By->getNumOperands())
      return std::nullopt;
    auto &Field = Plain.Fields[Offset];
    Field.push_back(By);
    if (getLoadStoreType(By) != getLoadStoreType(Field.front()) ||
        getLoadStoreType(By)->isScalableTy())
      return std::nullopt;
  }
  int64_t End = 0;
  for (const auto &[Offset, Accesses] : Plain.Fields) {
    if (Offset < End)
      return std::nullopt;
    End = Offset + Variable.getDataLayout().getTypeStoreSize(
                       getLoadStoreType(Accesses.front()));
  }
  return Plain;
}

static void promoteIfPlain(AllocaInst &Variable) {
  OffsetUses Reached(Variable, Variable.getDataLayout());
  std::optional<PlainVariable> Plain = asPlain(Variable, Reached);
  // SROA would keep its debug info.
  if (!Plain || Variable.isUsedByMetadata())
    return;
  for (auto &Accesses : make_second_range(Plain->Fields)) {
    // The walk back from a load ends where the variable's life starts.
    for (Instruction *Marker : Plain->Lifetimes)
      if (cast<IntrinsicInst>(Marker)->getIntrinsicID() ==
          Intrinsic::lifetime_start)
        Accesses.push_back(
            new StoreInst(UndefValue::get(getLoadStoreType(Accesses.front())),
                          &Variable, Marker->getIterator()));
    SSAUpdater Values;
    LoadAndStorePromoter(Accesses, Values, Variable.getName()).run(Accesses);
  }
  for (Instruction *Marker : Plain->Lifetimes)
    Marker->eraseFromParent();
  for (const Instruction *Step : reverse(Reached.Steps))
    const_cast<Instruction *>(Step)->eraseFromParent();
  Variable.eraseFromParent();
}

static void promotePlainVariablesIfMany(Function &F) {
  SmallVector<AllocaInst *> Variables;
  for (Instruction &I : F.getEntryBlock())
    if (auto *Variable = dyn_cast<AllocaInst>(&I))
      Variables.push_back(Variable);
  if (Variables.size() > MostForSROA && hasNItemsOrMore(F, MostForSROA))
    for_each(make_pointee_range(Variables), promoteIfPlain);
}

void promoteVariables(ArrayRef<Function *> Functions) {
  // A manager of our own, since the pipeline's cached results are stale.
  FunctionAnalysisManager Analyses;
  Analyses.registerPass([] { return PassInstrumentationAnalysis(); });
  Analyses.registerPass([] { return TargetIRAnalysis(); });
  Analyses.registerPass([] { return AssumptionAnalysis(); });
  Analyses.registerPass([] { return DominatorTreeAnalysis(); });
  for (Function *F : Functions) {
    promotePlainVariablesIfMany(*F);
    SROAPass(SROAOptions::PreserveCFG).run(*F, Analyses);
    Analyses.clear();
  }
}

} // namespace attune
