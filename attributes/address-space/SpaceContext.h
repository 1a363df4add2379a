#ifndef ATTUNE_ADDRESS_SPACE_SPACECONTEXT_H
#define ATTUNE_ADDRESS_SPACE_SPACECONTEXT_H

#include "address-space/host/AddressFlow.h"
#include "address-space/infer/Literals.h"
#include "address-space/infer/Path.h"
#include "address-space/infer/PointerUses.h"
#include "address-space/infer/Relays.h"
#include "address-space/infer/SpaceTests.h"
#include "address-space/infer/TypeAliases.h"
#include "address-space/narrow/CopyUses.h"
#include "address-space/narrow/GenericUses.h"
#include "attune/Attributor.h"
#include "attune/CallGraph.h"
#include "callgraph/FunctionFacts.h"
#include "ir/Derivation.h"

#include "llvm/ADT/UniqueVector.h"

namespace attune {

struct Options;

/// State shared by the address-space attributes: the module, the target's
/// rules, and facts about the IR that hold in every solver run.
class SpaceContext {
public:
  static constexpr char ID = 0;

  SpaceContext(const llvm::Module &M, const CallGraph &Versions,
               const GpuTarget &Target, const Options &Opts);

  /// Makes this the context of a new solver run.
  void provideTo(Attributor &A);
  /// The same, and finds the spaces that matter in each live version, and those
  /// that are forbidden.
  void solve(Attributor &A);

  const GenericUses &usesIn(const Version &V) const {
    return Generic[V.functionNumber()];
  }

  /// The path to a generic pointer itself, or to those of a vector.
  const Step *pathTo(const llvm::Value &Pointer);
  /// The position of a generic pointer.
  Position positionOf(const Version &In, const llvm::Value &Pointer) {
    return Position::value(&In, Pointer).withDetail(pathTo(Pointer));
  }
  /// The position of \p U: its value's, unless a space test dominates the use.
  Position positionOf(const Version &In, const llvm::Use &U);
  Position calleeOf(const Version &In, const llvm::CallBase &Call) const;
  Position resultOf(const Version &V) const {
    return Position::result(V).withDetail(ToScalar);
  }

  /// How many paths the attributes of kind \p AA follow from \p At in this run.
  template <typename AA> unsigned &pathsFrom(const Position &At) {
    return PathCounts[{&AA::ID, At.version(),
                       At.isValue() ? &At.value() : nullptr}];
  }

  SpaceSet nullPointer() const {
    return NullIsAddress ? SpaceSet::hostPointer() : SpaceSet::Null;
  }

  /// The spaces of pointers that \p S holds when a launch starts, written by
  /// the host, the module's initializers or earlier launches.
  SpaceSet initialPointersIn(Space S);

  /// Built on first use: few modules need it.
  const AddressFlow &localAddresses();

  const llvm::Module &M;
  const llvm::DataLayout &Layout;
  const CallGraph &Versions;
  const GpuTarget &Target;
  /// Whether pointers in kernel parameters and in global memory are global.
  const bool TrustsHost;
  /// Whether pointers in constant memory are global.
  const bool TrustsConstantMemory;

  /// Whether some function may access the generic address 0, which is global.
  const bool NullIsAddress;

  const bool InfersPrivate;

  /// If set, pointers are traced for the functions that they may point to. An
  /// indirect call is then assumed to go to one of these, by its type.
  std::optional<llvm::DenseMap<const llvm::FunctionType *,
                               llvm::SmallVector<const Version *>>>
      PossibleCallees;

  PathTable Paths;
  Literals Operands;
  PointerUses Uses;
  Relays Summaries{Uses};
  InBoundsBases Bases;
  CopyUsesCache Objects;
  TypeAliases Types;
  /// The (TBAA tag, underlying object) pairs that classify global writes,
  /// numbered from 1. A null tag or object may alias any other.
  llvm::UniqueVector<std::pair<const llvm::MDNode *, const llvm::Value *>>
      WriteClasses;
  const SpaceTests Tests;
  /// What a use may forbid whose sources the budget did not reach in this run.
  SpaceSet ForbiddenEverywhere;
  /// Set if narrowing to private would take a cast that the target forbids.
  bool KeepsPrivateGeneric = false;

private:
  void seedVersion(Attributor &A, const Version &V);

  const Step *ToScalar;
  std::vector<GenericUses> Generic;
  llvm::DenseMap<std::tuple<const void *, const Version *, const llvm::Value *>,
                 unsigned>
      PathCounts;
  std::optional<SpaceSet> InitialInGlobal, InitialInConstant;
  std::optional<AddressFlow> LocalAddresses;
};

/// The solved state at \p At. Unknown if the budget ended before it was seeded.
SpaceSet spacesAt(const Attributor &A, const Position &At);

/// Whether \p Spaces may be those of an attribute that gave up. Its sources can
/// have settled, and LLVM would infer from them what we did not.
inline bool mayBeUnsettled(const Attributor &A, SpaceSet Spaces) {
  return !Spaces.isKnown() && A.ranOutOfBudget();
}

/// Whether any function of \p M may store the address of a variable in constant
/// memory, or give it to code that could. Global memory outlives a launch, and
/// so does such an address: another kernel may find it there.
bool mayStoreConstantAddress(const llvm::Module &M);

} // namespace attune

#endif
