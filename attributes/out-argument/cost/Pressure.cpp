#include "out-argument/cost/Pressure.h"

#include "ir/Preload.h"
#include "out-argument/cost/LiveEnds.h"
#include "target/Space.h"

#include "llvm/ADT/TinyPtrVector.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

/// A loop is taken to run eight times. Deeper loops count as this deep.
constexpr unsigned MaxLoopDepth = 4;
/// A use keeps a value live to the end of at most so many loops around it.
constexpr unsigned MaxLoopsAroundUse = 16;
/// No estimate needs to tell larger values apart.
constexpr uint64_t MaxWordsOfValue = 256;

/// The words are live at the points strictly between \p From and \p To.
static void addRange(unsigned From, unsigned To, int Words, LiveChanges &In) {
  if (From + 1 < To) {
    In[From + 1] += Words;
    In[To] -= Words;
  }
}

double Pressure::frequencyOf(const BasicBlock &Block) const {
  const LoopNode *Loop = Loops.loopOf(&Block);
  return Loop ? 1U << 3 * std::min(Depths[Loop->number()], MaxLoopDepth) : 1;
}

double Pressure::frequencyOf(const Instruction &I) const {
  return frequencyOf(*I.getParent());
}

unsigned Pressure::endOfRange(const Instruction *Definition,
                              const BasicBlock &Block, unsigned Point) const {
  const LoopNode *Around = Loops.loopOf(&Block);
  for (unsigned Level = 0;
       Level != MaxLoopsAroundUse && Around &&
       !(Definition && Around->contains(Definition->getParent()));
       ++Level, Around = Around->parent())
    if (Around->isReducible())
      Point = LoopEnds[Around->number()];
  return Point;
}

/// Finds the ranges in one walk from the last instruction to the first. It
/// reads no use list and remembers only the values that are live, so it stays
/// in the cache.
class Pressure::ValueRanges {
public:
  ValueRanges(Pressure &Of, const Function &F)
      : Of(Of), Layout(F.getDataLayout()), PhiUses(F.getMaxBlockNumber()) {}

  /// Call it for all blocks before the walk.
  void addPhisOf(const BasicBlock &Block);
  void leave(const BasicBlock &Block, unsigned Point);
  void visit(const Instruction &I, unsigned Point);
  void define(const Value &V, unsigned Point);

private:
  int wordsOf(const Value &V);
  void use(const Value &V, unsigned Point);

  Pressure &Of;
  const DataLayout &Layout;
  /// By block number, the values that phis take from it.
  std::vector<TinyPtrVector<const Value *>> PhiUses;
  const BasicBlock *Current = nullptr;
  bool IsInLoop = false;
  LiveEnds Ends;
  SmallDenseMap<const Type *, int, 32> Words;
};

/// Conditions have registers of their own, and the rest folds into its users.
int Pressure::ValueRanges::wordsOf(const Value &V) {
  const auto *Step = dyn_cast<GetElementPtrInst>(&V);
  if (isa<AllocaInst, AddrSpaceCastInst>(V) ||
      (Step && all_of(Step->indices(), IsaPred<ConstantInt>)))
    return 0;
  Type *Ty = V.getType();
  auto [Known, IsNew] = Words.try_emplace(Ty, 0);
  if (IsNew && Ty->isSized() && !Ty->isIntegerTy(1))
    Known->second = static_cast<int>(
        std::min(divideCeil(Layout.getTypeStoreSize(Ty).getKnownMinValue(), 4),
                 MaxWordsOfValue));
  return Known->second;
}

void Pressure::ValueRanges::addPhisOf(const BasicBlock &Block) {
  for (const PHINode &Phi : Block.phis())
    for (auto [Arm, From] : zip(Phi.incoming_values(), Phi.blocks()))
      if (!isa<Constant>(Arm))
        PhiUses[From->getNumber()].push_back(Arm);
}

inline void Pressure::ValueRanges::use(const Value &V, unsigned Point) {
  const auto *Definition = dyn_cast<Instruction>(&V);
  if (IsInLoop && (!Definition || Definition->getParent() != Current))
    Point = Of.endOfRange(Definition, *Current, Point);
  unsigned &End = Ends[&V];
  End = std::max(End, Point);
}

inline void Pressure::ValueRanges::define(const Value &V, unsigned Point) {
  if (unsigned End = Ends.take(&V))
    addRange(Point, End, wordsOf(V), Of.OfValues);
}

/// \p Point is that of the terminator.
void Pressure::ValueRanges::leave(const BasicBlock &Block, unsigned Point) {
  Current = &Block;
  IsInLoop = Of.Loops.loopOf(&Block);
  for (const LoopNode *Around = Of.Loops.loopOf(&Block);
       Around && !Of.LoopEnds[Around->number()]; Around = Around->parent())
    Of.LoopEnds[Around->number()] = Point + 1;
  for (const Value *Arm : PhiUses[Block.getNumber()])
    use(*Arm, Point);
}

void Pressure::ValueRanges::visit(const Instruction &I, unsigned Point) {
  define(I, Point);
  if (!isa<PHINode>(I))
    for (const Value *Operand : I.operand_values())
      if (isa<Instruction, Argument>(Operand))
        use(*Operand, Point);
}

static bool needsPoint(const Instruction &I) {
  if (isa<LoadInst, StoreInst>(I))
    return getLoadStoreAddressSpace(&I) != NativeSpaces.numberOf(Space::Global);
  return isa<CallBase>(I) && (!isa<IntrinsicInst>(I) || isa<MemIntrinsic>(I));
}

Pressure::Pressure(const Function &F, uint64_t Size)
    : Pressure(F, Size, FlowGraph(F)) {}

Pressure::Pressure(const Function &F, uint64_t Size, const FlowGraph &Flow)
    : Loops(Flow), LoopEnds(Loops.loops().size()), OfValues(Size + 2) {
  for (const LoopNode &Loop : Loops.loops())
    Depths.push_back((Loop.parent() ? Depths[Loop.parent()->number()] : 0) +
                     Loop.isReducible());
  auto Order = Flow.reversePostOrder();
  ValueRanges Ranges(*this, F);
  for (const BasicBlock *Block : Order)
    Ranges.addPhisOf(*Block);

  unsigned Point = Size;
  forEachPreloaded(make_pointee_range(reverse(Order)),
                   [&](const BasicBlock &Block) {
                     unsigned Last = Point;
                     Ranges.leave(Block, Point);
                     for (const Instruction &I : reverse(Block)) {
                       if (needsPoint(I))
                         Points.emplace_back(&I, Point);
                       Ranges.visit(I, Point--);
                     }
                     Work += frequencyOf(Block) * (Last - Point);
                   });
  for (const Argument &Param : F.args())
    Ranges.define(Param, 0);
  Points.shrink_to_fit();
  // A merge sort, as the addresses often come in long runs.
  stable_sort(Points, less_first());
}

unsigned Pressure::pointOf(const Instruction &I) const {
  auto Found = lower_bound(Points, std::pair(&I, 0U), less_first());
  return Found != Points.end() && Found->first == &I ? Found->second : 0;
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
    unsigned End =
        Each.By ? endOfRange(Write->By, *Each.By->getParent(), PointOf(Each))
                : Return;
    addRange(Covered, End, 1, To);
    Covered = std::max(Covered + 1, End) - 1;
  }
}

} // namespace attune
