#include "alignment/Candidates.h"

#include "alignment/AAAlign.h"
#include "ir/Preload.h"

#include "callgraph/FunctionFacts.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;

namespace attune {

constexpr unsigned MaxStepsToBase = 6;

Align statedAlignmentOf(const Use &Address) {
  if (const auto *Call = dyn_cast<CallBase>(Address.getUser()))
    return Call->getParamAlign(Address.getOperandNo()).valueOrOne();
  return getLoadStoreAlignment(Address.getUser());
}

namespace {

class Finder {
public:
  Finder(Stage &In, const Version &V, std::deque<Candidate> &Found)
      : V(V), Layout(V.function().getDataLayout()),
        Target(In.targetInfo(V.function())), Found(Found) {}

  void scan(ArrayRef<const Instruction *> InBlock);

private:
  struct Access {
    int64_t Offset;
    int64_t End;
    const Use *Address;
    /// Its place in block order, to break ties in sorting.
    size_t Number;
  };
  std::optional<Align> leastUsefulFor(const Use &Address);
  void add(const Use &Address, const Use *Partner, uint64_t Bytes, bool Starts);
  void addToRow(const Instruction &I);
  void addRuns(MutableArrayRef<Access> Accesses);

  const Version &V;
  const DataLayout &Layout;
  TargetTransformInfo Target;
  std::deque<Candidate> &Found;
  /// Caches `leastUsefulFor`, by address space and stated alignment.
  SmallDenseMap<std::pair<unsigned, uint64_t>, std::optional<Align>> Useful;
  /// The accesses of one block that differ only in a constant offset, by a hash
  /// of their opcode, base and variable indices.
  SmallMapVector<hash_code, SmallVector<Access, 4>, 8> Rows;
};

} // namespace

/// The smallest width at which an access is faster when naturally aligned than
/// at the alignment that the access at \p Address states.
std::optional<Align> Finder::leastUsefulFor(const Use &Address) {
  unsigned Space = Address->getType()->getPointerAddressSpace();
  Align Stated = statedAlignmentOf(Address);
  auto [Entry, IsNew] = Useful.try_emplace({Space, Stated.value()});
  auto Speed = [&](Align Width, Align Given) -> unsigned {
    unsigned Fast = 0;
    if (Target.allowsMisalignedMemoryAccesses(
            Address->getContext(), Width.value() * 8, Space, Given, &Fast))
      return 1 + Fast;
    return Given >= Width;
  };
  for (Align Width = MaxAlignment; IsNew && Width > Stated;
       Width = Width.previous())
    if (Width.value() * 8 <= Target.getLoadStoreVecRegBitWidth(Space) &&
        Speed(Width, Width) > Speed(Width, Stated))
      Entry->second = Width;
  return Entry->second;
}

/// Adds a candidate if the \p Bytes that are accessed contiguously from
/// \p Address on are enough for a faster access.
void Finder::add(const Use &Address, const Use *Partner, uint64_t Bytes,
                 bool Starts) {
  if (std::optional<Align> Least = leastUsefulFor(Address);
      Least && Bytes >= Least->value())
    Found.push_back({&V, &Address, Partner, *Least,
                     std::min(MaxAlignment, Align(bit_floor(Bytes))), Starts});
}

/// Groups \p I with the accesses that may be adjacent to it. A wrong guess
/// costs only padding, so this ignores whether an index wraps.
void Finder::addToRow(const Instruction &I) {
  using namespace PatternMatch;
  const Use &Address = I.getOperandUse(isa<StoreInst>(I));
  TypeSize Size = Layout.getTypeStoreSize(getLoadStoreType(&I));
  unsigned Width = Layout.getIndexTypeSizeInBits(Address->getType());
  SmallMapVector<Value *, APInt, 4> Scaled;
  APInt Offset(Width, 0);
  const Value *Base = Address;
  for (unsigned Step = 0; Step != MaxStepsToBase; ++Step)
    if (const auto *GEP = dyn_cast<GEPOperator>(Base);
        GEP && GEP->collectOffset(Layout, Width, Scaled, Offset))
      Base = GEP->getPointerOperand();

  hash_code Row = hash_combine(I.getOpcode(), Base);
  for (auto [Index, Scale] : Scaled) {
    Value *Rest = nullptr;
    const APInt *Addend = nullptr;
    if (match(Index, m_ZExtOrSExt(m_Value(Rest))))
      Index = Rest;
    if (match(Index, m_AddLike(m_Value(Rest), m_APInt(Addend)))) {
      Index = Rest;
      Offset += Addend->sextOrTrunc(Width) * Scale;
    }
    Row = hash_combine(Row, Index, Scale);
  }
  if (Size.isScalable() || !isUInt<32>(Size) || !Offset.isSignedIntN(32))
    return;
  int64_t Start = Offset.getSExtValue();
  auto &Same = Rows[Row];
  Same.push_back(
      {Start, Start + static_cast<int64_t>(Size), &Address, Same.size()});
}

void Finder::addRuns(MutableArrayRef<Access> Accesses) {
  sort(Accesses, [](const Access &L, const Access &R) {
    return std::tie(L.Offset, L.Number) < std::tie(R.Offset, R.Number);
  });
  while (!Accesses.empty()) {
    size_t Length = 1;
    int64_t End = Accesses.front().End;
    for (; Length != Accesses.size() && Accesses[Length].Offset <= End;
         ++Length)
      End = std::max(End, Accesses[Length].End);
    for (const Access &Each : Accesses.take_front(Length))
      add(*Each.Address, nullptr, End - Each.Offset, &Each == Accesses.data());
    Accesses = Accesses.drop_front(Length);
  }
}

void Finder::scan(ArrayRef<const Instruction *> InBlock) {
  for (const Instruction &I : make_pointee_range(InBlock)) {
    if (!isa<LoadInst, StoreInst, MemTransferInst, MemSetInst>(I) ||
        I.isVolatile() || I.isAtomic())
      continue;
    const auto *Call = dyn_cast<MemIntrinsic>(&I);
    if (!Call) {
      if (leastUsefulFor(I.getOperandUse(isa<StoreInst>(I))))
        addToRow(I);
      continue;
    }
    const auto *Length = dyn_cast<ConstantInt>(Call->getLength());
    uint64_t Bytes = Length ? Length->getLimitedValue() : MaxAlignment.value();
    const Use &To = Call->getRawDestUse();
    const Use *From = isa<MemSetInst>(I) ? nullptr : &I.getOperandUse(1);
    add(To, From, Bytes, /*Starts=*/true);
    if (From)
      add(*From, &To, Bytes, /*Starts=*/false);
  }
  for (auto &Accesses : make_second_range(Rows))
    addRuns(Accesses);
  Rows.clear();
}

void findCandidates(Stage &In, const Version &V, std::deque<Candidate> &Found) {
  Finder Search(In, V, Found);
  forEachBlockOf(V.facts().WithPointers,
                 [&](auto InBlock) { Search.scan(InBlock); });
}

} // namespace attune
