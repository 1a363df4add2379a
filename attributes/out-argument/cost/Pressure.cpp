#include "out-argument/cost/Pressure.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace attune {

/// A loop is taken to run eight times. Deeper loops count as this deep.
constexpr unsigned MaxLoopDepth = 4;
/// No estimate needs to tell larger values apart.
constexpr uint64_t MaxWordsOfValue = 256;

/// The words are live at the points strictly between \p From and \p To.
static void addRange(unsigned From, unsigned To, int Words, LiveChanges &In) {
  if (From + 1 < To) {
    In[From + 1] += Words;
    In[To] -= Words;
  }
}

Pressure::Pressure(const Function &F)
    : Loops(DominatorTree(const_cast<Function &>(F))) {
  unsigned Last = 0;
  for (const BasicBlock *Block : ReversePostOrderTraversal(&F)) {
    for (const Instruction &I : *Block)
      Points[&I] = ++Last;
    Work += frequencyOf(Block->front()) * static_cast<double>(Block->size());
    for (const Loop *Around = Loops.getLoopFor(Block); Around;
         Around = Around->getParentLoop())
      LoopEnds[Around] = Last + 1;
  }
  OfValues.resize(Last + 2);
  for (const Argument &Param : F.args())
    addValue(Param, nullptr, F.getDataLayout());
  for (const Instruction &I : instructions(F))
    if (pointOf(I))
      addValue(I, &I, F.getDataLayout());
}

double Pressure::frequencyOf(const Instruction &I) const {
  return 1U << 3 * std::min(Loops.getLoopDepth(I.getParent()), MaxLoopDepth);
}

unsigned Pressure::endOfRange(const Instruction *Definition,
                              const Instruction &Use) const {
  unsigned End = pointOf(Use);
  for (const Loop *Around = Loops.getLoopFor(Use.getParent());
       Around && !(Definition && Around->contains(Definition));
       Around = Around->getParentLoop())
    End = LoopEnds.lookup(Around);
  return End;
}

/// Conditions have registers of their own, and the rest folds into its users.
static bool takesRegisters(const Value &V) {
  const auto *Step = dyn_cast<GetElementPtrInst>(&V);
  return V.getType()->isSized() && !V.getType()->isIntegerTy(1) &&
         !isa<AllocaInst, AddrSpaceCastInst>(V) &&
         !(Step && Step->hasAllConstantIndices());
}

void Pressure::addValue(const Value &V, const Instruction *Definition,
                        const DataLayout &Layout) {
  if (!takesRegisters(V))
    return;
  unsigned End = 0;
  for (const Use &U : V.uses()) {
    const auto *By = cast<Instruction>(U.getUser());
    if (const auto *Phi = dyn_cast<PHINode>(By))
      By = Phi->getIncomingBlock(U)->getTerminator();
    End = std::max(End, endOfRange(Definition, *By));
  }
  uint64_t Words =
      divideCeil(Layout.getTypeStoreSize(V.getType()).getKnownMinValue(), 4);
  addRange(Definition ? pointOf(*Definition) : 0, End,
           static_cast<int>(std::min(Words, MaxWordsOfValue)), OfValues);
}

void Pressure::addVariable(ArrayRef<WordAccess> Accesses,
                           LiveChanges &To) const {
  unsigned Return = To.size() - 1;
  auto PointOf = [&](const WordAccess &Each) {
    if (Each.By)
      return pointOf(*Each.By);
    return Each.IsWrite ? 0 : Return;
  };
  SmallVector<WordAccess> Sorted(Accesses);
  sort(Sorted, [&](const WordAccess &L, const WordAccess &R) {
    return std::tuple(L.Word, PointOf(L), L.IsWrite) <
           std::tuple(R.Word, PointOf(R), R.IsWrite);
  });

  // Each read extends the word's range from where it was written or last ended.
  const WordAccess *Write = nullptr;
  unsigned Covered = 0;
  for (const WordAccess &Each : Sorted) {
    bool IsNewWord = !Write || Write->Word != Each.Word;
    if (IsNewWord || Each.IsWrite) {
      Covered = std::max(IsNewWord ? 0 : Covered, PointOf(Each));
      Write = &Each;
      continue;
    }
    unsigned End = Each.By ? endOfRange(Write->By, *Each.By) : Return;
    addRange(Covered, End, 1, To);
    Covered = std::max(Covered + 1, End) - 1;
  }
}

} // namespace attune
