// One variable may be passed as both an input and an output, as in
// `add(x, y, x)`. Passed as values, the input no longer sees what is written to
// the output. That is the same only if no read follows an overlapping write.

#include "out-argument/usage/AAParameterUsage.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Instruction.h"

using namespace llvm;

namespace attune {

/// The most pairs of parameters, in a function and its callees, to follow.
constexpr size_t MaxPairs = 64;

namespace {

using Event = AAParameterUsage::Event;
using Pairs = SmallSetVector<OverlappingPair, 8>;

/// What one instruction does through the two parameters.
struct Step {
  SmallVector<const Event *, 1> Writes, Reads;
};

} // namespace

static Bytes readBy(const Event &Own) {
  return Own.Callee ? Own.Callee->usage().MayRead.movedBy(Own.Offset)
                    : Own.Read;
}

static Bytes writtenBy(const Event &Own) {
  return Own.Callee && !Own.IsByValue
             ? Own.Callee->usage().MayWrite.movedBy(Own.Offset)
             : Own.Written;
}

static void addPairsInCallee(const Step &Call, int64_t Distance, Pairs &To) {
  for (const Event *Read : Call.Reads)
    for (const Event *Write : Call.Writes)
      if (Write->Callee && !Write->IsByValue && !Read->IsByValue)
        To.insert({Write->Callee, Read->Callee,
                   Distance + Write->Offset - Read->Offset});
}

/// Checks the order between instructions. The order within a call that gets
/// both parameters is left to the pair that this adds to \p InCallees.
static bool readsAfterWriteIn(const OverlappingPair &Pair, Pairs &InCallees) {
  const auto &[Writer, Reader, Distance] = Pair;
  DenseMap<const User *, Step> Steps;
  for (const Event &Each : Writer->events())
    Steps[Each.Address->getUser()].Writes.push_back(&Each);
  for (const Event &Each : Reader->events())
    Steps[Each.Address->getUser()].Reads.push_back(&Each);

  // The bytes that may be written at the start of a block, from the reader.
  const BasicBlock *Entry = &Writer->parameter().getParent()->getEntryBlock();
  DenseMap<const BasicBlock *, Bytes> AtStart = {{Entry, Bytes()}};
  SmallSetVector<const BasicBlock *, 8> Work;
  Work.insert(Entry);
  while (!Work.empty()) {
    const BasicBlock &Block = *Work.pop_back_val();
    Bytes Written = AtStart.lookup(&Block);
    for (const Instruction &I : Block) {
      auto Found = Steps.find(&I);
      if (Found == Steps.end())
        continue;
      const auto &[Writes, Reads] = Found->second;
      if (any_of(Reads, [&](const Event *Read) {
            return !(readBy(*Read) & Written).empty();
          }))
        return true;
      addPairsInCallee(Found->second, Distance, InCallees);
      for (const Event *Write : Writes)
        Written = Written | writtenBy(*Write).movedBy(Distance);
    }
    for (const BasicBlock *To : successors(&Block)) {
      auto [Known, IsNew] = AtStart.try_emplace(To);
      Bytes Merged = Known->second | Written;
      if (std::exchange(Known->second, Merged) != Merged || IsNew)
        Work.insert(To);
    }
  }
  return false;
}

bool mayReadAfterWrite(const OverlappingPair &Outermost) {
  Pairs All;
  All.insert(Outermost);
  for (size_t Next = 0; Next != All.size(); ++Next) {
    OverlappingPair Pair = All[Next];
    const auto &[Writer, Reader, Distance] = Pair;
    bool Overlap =
        !(Writer->usage().MayWrite.movedBy(Distance) & Reader->usage().MayRead)
             .empty();
    if (Next == MaxPairs || (Overlap && readsAfterWriteIn(Pair, All)))
      return true;
  }
  return false;
}

} // namespace attune
