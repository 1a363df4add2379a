#include "address-space/infer/PointerUses.h"

#include "ir/Derivation.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace attune {

/// A longer chain is followed one GEP at a time, like any other cycle.
constexpr unsigned MaxGEPsInIncrement = 4;
constexpr size_t MaxNearBases = 32;

Offsets PointerUses::addedBy(const GEPOperator &GEP) {
  if (GEP.hasAllConstantIndices())
    return Offsets::addedBy(GEP, Layout);
  auto [Entry, IsNew] = Added.try_emplace(&GEP);
  if (IsNew)
    Entry->second = Offsets::addedBy(GEP, Layout);
  return Entry->second;
}

bool PointerUses::isOwnIncrement(const Use &Incoming) {
  const Value *Base = Incoming;
  for (unsigned I = 0; I != MaxGEPsInIncrement; ++I)
    if (const auto *GEP = dyn_cast<GetElementPtrInst>(Base))
      Base = GEP->getPointerOperand();
  return isa<PHINode>(Base) && Base == Incoming.getUser();
}

Offsets PointerUses::driftOf(const PHINode &Phi) {
  Offsets Drift;
  for (const Use &Incoming : Phi.incoming_values()) {
    if (!isOwnIncrement(Incoming))
      continue;
    Offsets Increment;
    bool MayWrap = false;
    for (const auto *GEP = dyn_cast<GEPOperator>(Incoming); GEP;
         GEP = dyn_cast<GEPOperator>(GEP->getPointerOperand())) {
      Increment = Increment + addedBy(*GEP);
      MayWrap |= !GEP->hasNoUnsignedSignedWrap();
    }
    Drift = Drift + Increment.repeated(MayWrap);
  }
  return Drift;
}

/// Some of the values that \p Pointer derives from, the nearest first.
static SmallSetVector<const Value *, 16> nearBasesOf(const Value &Pointer) {
  SmallSetVector<const Value *, 16> Bases;
  Bases.insert(&Pointer);
  for (size_t Next = 0; Next != Bases.size(); ++Next) {
    ArrayRef<Use> Sources = derivedFrom(*Bases[Next]);
    if (const auto *Cast = dyn_cast<AddrSpaceCastInst>(Bases[Next]))
      Sources = Cast->getOperandUse(0);
    for (const Use &Source : Sources.take_front(MaxNearBases - Bases.size()))
      if (!isa<ConstantData>(Source))
        Bases.insert(Source);
  }
  return Bases;
}

bool PointerUses::storesOwnAddress(const StoreInst &Store) {
  auto [Entry, IsNew] = StoresOwnAddress.try_emplace(&Store);
  if (IsNew) {
    auto Holders = nearBasesOf(*Store.getPointerOperand());
    Entry->second =
        any_of(nearBasesOf(*Store.getValueOperand()),
               [&](const Value *Base) { return Holders.contains(Base); });
  }
  return Entry->second;
}

PointerUses::Derived PointerUses::describe(const Use &U,
                                           const Offsets &Distance) const {
  Derived Result{&U, Distance};
  bool Loads = isa<LoadInst>(U.getUser());
  if (!Loads && !(isa<StoreInst>(U.getUser()) &&
                  U.getOperandNo() == StoreInst::getPointerOperandIndex()))
    return Result;
  TypeSize Size = Layout.getTypeStoreSize(getLoadStoreType(U.getUser()));
  if (Size.isFixed() && isUInt<32>(Size.getFixedValue()))
    (Loads ? Result.Loaded : Result.Stored) = Size.getFixedValue();
  return Result;
}

ArrayRef<PointerUses::Derived> PointerUses::of(const Value &Pointer) {
  auto [Entry, IsNew] = Flattened.try_emplace(&Pointer);
  std::vector<Derived> &Uses = Entry->second;
  if (!IsNew)
    return Uses;

  const auto *Phi = dyn_cast<PHINode>(&Pointer);
  auto Visit = [&](const Use &U, Offsets Distance) -> std::optional<Offsets> {
    const User *Next = U.getUser();
    // Only in unreachable code can anything but a phi derive from itself.
    if (Next == &Pointer &&
        (isa<GEPOperator, AddrSpaceCastOperator>(Next) || isOwnIncrement(U)))
      return std::nullopt;
    if (const auto *GEP = dyn_cast<GEPOperator>(Next);
        GEP && GEP->getType()->isPointerTy())
      return Distance + addedBy(*GEP);
    if (isa<AddrSpaceCastOperator>(Next))
      return Distance;
    Uses.push_back(describe(U, Distance));
    return std::nullopt;
  };
  walkUses(Pointer, Phi ? driftOf(*Phi) : Offsets(), Visit);
  Uses.shrink_to_fit();
  return Uses;
}

} // namespace attune
