#include "out-argument/cost/Groups.h"

#include "ir/OffsetUses.h"
#include "out-argument/AAConvertOutArgument.h"
#include "out-argument/OutputContext.h"
#include "out-argument/cost/Pressure.h"

#include "llvm/ADT/IntEqClasses.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace attune {

/// A longer `memset` or `memcpy` counts as this long: no chip has the
/// registers.
constexpr uint64_t MaxBytesOfAccess = 1024;

static uint64_t sizeOf(const Position &Object, const OutputContext &Context) {
  const DataLayout &Layout = Context.M.getDataLayout();
  if (const auto *Variable = dyn_cast<AllocaInst>(&Object.value()))
    return Layout.getTypeAllocSize(Variable->getAllocatedType());
  return sizeOf(Context.candidate(Object).Fields, Layout);
}

bool isNarrow(const Group &Objects, const Attributor &A) {
  return all_of(Objects, [&](const Position &Object) {
    return sizeOf(Object, A.context<OutputContext>()) <= MaxNarrowBytes;
  });
}

Group widestParametersOf(const Group &Objects, const Attributor &A) {
  auto &Context = A.context<OutputContext>();
  // An input saves half the accesses that an output of its size does.
  auto WidthOf = [&](const Position &Param) {
    bool IsWritten = !Context.usageAt(Param)->usage().MayWrite.empty();
    return sizeOf(Param, Context) * (IsWritten ? 1 : 2);
  };
  Group Widest;
  for (const Position &Object : Objects) {
    if (!isa<Argument>(Object.value()))
      continue;
    if (!Widest.empty() && WidthOf(Object) > WidthOf(Widest.front()))
      Widest.clear();
    if (Widest.empty() || WidthOf(Object) == WidthOf(Widest.front()))
      Widest.push_back(Object);
  }
  return Widest;
}

std::vector<Group> groupsIn(const Attributor &A) {
  auto &Context = A.context<OutputContext>();
  SetVector<const AAConvertOutArgument *> Objects;
  DenseMap<const AAConvertOutArgument *, unsigned> Numbers;
  IntEqClasses Linked;
  auto NumberOf = [&](const Position &Object) {
    const auto *AA = A.lookup<AAConvertOutArgument>(Object);
    Objects.insert(AA);
    Linked.grow(Objects.size());
    return Numbers.try_emplace(AA, Numbers.size()).first->second;
  };
  for (const Version &V : Context.Versions.live())
    for (const Argument &Param : pointerParametersOf(V))
      if (AAConvertOutArgument::converts(A, V, Param))
        for (const CallSite &Site : V.callers())
          if (AAConvertOutArgument::gainsAt(A, Site, Param)) {
            unsigned Receiver = NumberOf(Position::value(&V, Param));
            Linked.join(Receiver,
                        NumberOf(Position::value(Site.Caller,
                                                 objectPassedBy(Site, Param))));
          }

  Linked.compress();
  std::vector<Group> Groups(Linked.getNumClasses());
  for (auto [Number, AA] : enumerate(Objects))
    Groups[Linked[Number]].push_back(AA->position());
  std::vector<Group> Ordered;
  for (bool Narrow : {true, false})
    copy_if(Groups, std::back_inserter(Ordered),
            [&](const Group &Each) { return isNarrow(Each, A) == Narrow; });
  return Ordered;
}

std::vector<WordAccess> wordAccessesOf(const Position &Object,
                                       const Attributor &A) {
  auto &Context = A.context<OutputContext>();
  const DataLayout &Layout = Context.M.getDataLayout();
  std::vector<WordAccess> Accesses;
  auto Add = [&](const Instruction *By, int64_t Offset, uint64_t Size,
                 bool IsWrite) {
    auto End = Offset + static_cast<int64_t>(std::min(Size, MaxBytesOfAccess));
    for (int64_t Word = divideFloorSigned(Offset, 4); Word * 4 < End; ++Word)
      Accesses.push_back({Word, By, IsWrite});
  };
  // What a call reads and writes, its callee writes on entry and reads at last.
  auto AddFields = [&](const Position &Param, const Instruction *Call,
                       int64_t Offset) {
    for (const OutputField &Field : Context.candidate(Param).Fields) {
      uint64_t Size = Layout.getTypeStoreSize(Field.Ty);
      if (Field.In)
        Add(Call, Offset + Field.Offset, Size, /*IsWrite=*/!Call);
      if (Field.Out)
        Add(Call, Offset + Field.Offset, Size, /*IsWrite=*/Call != nullptr);
    }
  };

  if (isa<Argument>(Object.value()))
    AddFields(Object, nullptr, 0);
  for (auto [U, Offset] : OffsetUses(Object.value(), Layout).Uses) {
    const auto *By = cast<Instruction>(U->getUser());
    if (isa<LoadInst, StoreInst>(By))
      Add(By, Offset, Layout.getTypeStoreSize(getLoadStoreType(By)),
          isa<StoreInst>(By));
    else if (const auto *Call = dyn_cast<MemIntrinsic>(By))
      Add(By, Offset, cast<ConstantInt>(Call->getLength())->getLimitedValue(),
          U->getOperandNo() == 0);
    else if (std::optional<Position> Param = receiverOf(*Object.version(), *U))
      AddFields(*Param, By, Offset);
  }
  return Accesses;
}

} // namespace attune
