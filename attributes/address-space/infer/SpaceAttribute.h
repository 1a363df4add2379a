#ifndef ATTUNE_ADDRESS_SPACE_INFER_SPACEATTRIBUTE_H
#define ATTUNE_ADDRESS_SPACE_INFER_SPACEATTRIBUTE_H

#include "address-space/Reasons.h"
#include "address-space/infer/Path.h"
#include "address-space/infer/SpaceSet.h"
#include "attune/AbstractAttribute.h"
#include "attune/CallGraph.h"
#include "llvm/ADT/PointerIntPair.h"

namespace attune {

/// How an input relates to the attribute that reads it: the dependency's label.
class Edge {
public:
  enum Kind : uint8_t {
    /// The input's spaces are the reader's.
    Local,
    /// The same, across call `index()` of the reader's version.
    IntoCallee,
    /// The same, from caller `index()` of the reader's version.
    FromCaller,
    /// The same, from a caller beyond some relays.
    FromFarCaller,
    /// The same, unless the input is adrift: after `ptrtoint` and `inttoptr`,
    /// it may have the provenance of any object.
    ThroughInteger,
    /// The same, except that a sum with null is a global address.
    ThroughArithmetic,
    /// The same, but another lane may have computed the pointer.
    AcrossLanes,
    /// The input is what is stored where the reader loads.
    Contents,
    /// The input is the address from which the reader loads, or that it calls.
    Address,
    /// The input is no `SpaceAttribute`.
    Foreign,
  };

  Edge(Kind TheKind = Local, unsigned Index = 0)
      : Label(Index << KindBits | TheKind) {}
  explicit Edge(const Crossing &Call)
      : Edge(Call.How == Crossing::Local    ? Local
             : Call.How == Crossing::Caller ? FromCaller
             : Call.How == Crossing::Callee ? IntoCallee
                                            : AcrossLanes,
             Call.Index) {}
  explicit Edge(const Dependency &Of) : Label(Of.label()) {}

  Kind kind() const { return static_cast<Kind>(Label & ((1 << KindBits) - 1)); }
  unsigned index() const { return Label >> KindBits; }
  uint32_t label() const { return Label; }

private:
  static constexpr unsigned KindBits = 4;
  uint32_t Label;
};

/// An attribute whose state is a set of spaces: what the IR at its position
/// says, joined with the states of its inputs.
class SpaceAttribute : public AbstractAttribute {
public:
  using AbstractAttribute::AbstractAttribute;

  SpaceSet spaces() const { return State; }
  /// The members that come from this position itself, not from an input.
  SpaceSet ownSpaces() const { return Own; }
  /// Why `ownSpaces()` is not known, if so, and the value to blame.
  Objection cause() const { return Why; }
  const llvm::Value *culprit() const { return Culprit.getPointer(); }

  const Step &path() const {
    return *static_cast<const Step *>(position().detail());
  }

  /// Whether its inputs come from a summary: see Relays.h.
  bool skipsRelays() const { return Culprit.getInt(); }
  void skipRelays() { Culprit.setInt(true); }

  void addOwn(SpaceSet Spaces) {
    Own |= Spaces;
    State |= Spaces;
  }

  void lose(const Reason &Cause, const llvm::Value *Blamed,
            SpaceSet As = SpaceSet::Unknown) {
    if (!Why) {
      Why = Cause;
      Culprit.setPointer(Blamed);
    }
    addOwn(As);
  }

  Change update(Attributor & /*A*/, ChangedInputs Inputs) override {
    SpaceSet Before = State;
    for (const Dependency *Input : Inputs)
      State |= Input->input<SpaceAttribute>().spaces();
    return changedIf(State != Before);
  }

  /// Adds `Elsewhere` too, since AAPointerSpaces may drop an input's `Unknown`.
  void giveUp(Attributor & /*A*/) override {
    lose(reason::OutOfBudget, nullptr,
         SpaceSet(SpaceSet::Unknown) | SpaceSet::Elsewhere);
  }

  void printState(llvm::raw_ostream &OS) const override { OS << State.str(); }
  void printDetail(llvm::raw_ostream &OS) const override {
    if (position().detail())
      path().print(OS);
  }

protected:
  SpaceSet State;

private:
  SpaceSet Own;
  Objection Why;
  /// With `skipsRelays`, since there is an attribute for nearly every pointer.
  llvm::PointerIntPair<const llvm::Value *, 1, bool> Culprit;
};

/// The inputs of \p AA whose states are sets of spaces.
inline auto spaceInputsOf(const SpaceAttribute &AA) {
  return llvm::make_filter_range(AA.inputs(), [](const Dependency &Input) {
    return Edge(Input).kind() != Edge::Foreign;
  });
}

} // namespace attune

#endif
