#include "out-argument/ResultTypes.h"

#include "ir/OffsetUses.h"
#include "ir/Releases.h"
#include "out-argument/CallSafety.h"

#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace attune {

/// Whether some of the \p Size bytes at \p Offset are in \p Set.
static bool meets(const Bytes &Set, int64_t Offset, uint64_t Size) {
  if (Offset >= Bytes::End || Size == 0)
    return false;
  if (!Bytes::canHold(Offset, Size))
    return true;
  return !(Set & Bytes::range(Offset, Size)).empty();
}

/// \p Start is the offset in \p Variable that the parameter points to.
static bool addTypesFrom(const AllocaInst &Variable, const Version &In,
                         int64_t Start, const AAParameterUsage &AA,
                         Shape &Accessed) {
  const DataLayout &Layout = Variable.getDataLayout();
  const Bytes &Untyped = AA.usage().Untyped;
  for (auto [U, InVariable] : OffsetUses(Variable, Layout).Uses) {
    const auto &By = *cast<Instruction>(U->getUser());
    int64_t Offset = InVariable - Start;
    if (const auto *Load = dyn_cast<LoadInst>(&By)) {
      uint64_t Size = Layout.getTypeStoreSize(By.getType()).getKnownMinValue();
      if (!meets(Untyped, Offset, Size))
        continue;
      SmallVector<Shape::Part> Parts;
      if (!Bytes::canHold(Offset, Size) ||
          !collectParts(Load->getType(), Offset, Offset, Size, Layout, Parts))
        return false;
      for (const Shape::Part &Part : Parts)
        Accessed.add(Part);
      if (Accessed.parts().size() > Shape::MaxParts)
        return false;
    } else if (const auto *Copy = dyn_cast<MemTransferInst>(&By)) {
      const auto *Size = dyn_cast<ConstantInt>(Copy->getLength());
      if (U == &Copy->getRawSourceUse() &&
          (!Size || meets(Untyped, Offset, Size->getLimitedValue())))
        return false;
    } else if (!isa<StoreInst, MemSetInst>(By) && !marksVariable(By) &&
               (Offset != 0 || receiverOf(In, *U) != AA.position())) {
      return false;
    }
  }
  return true;
}

bool addTypesFromCallers(const AAParameterUsage &AA, Shape &Accessed) {
  if (!(AA.usage().Untyped & AA.usage().MayRead).empty())
    return false;
  DenseSet<std::pair<const Version *, const Value *>> Seen;
  return all_of(AA.position().version()->callers(), [&](const CallSite &Site) {
    if (passesNull(Site, AA.parameter()))
      return true;
    int64_t Start = 0;
    const auto *Variable = dyn_cast<AllocaInst>(
        &baseOf(*Site.call().getArgOperand(AA.parameter().getArgNo()), Start,
                Site.call().getDataLayout()));
    return Variable &&
           (!Seen.insert({Site.Caller, Variable}).second ||
            addTypesFrom(*Variable, *Site.Caller, Start, AA, Accessed));
  });
}

} // namespace attune
