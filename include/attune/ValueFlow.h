#ifndef ATTUNE_VALUEFLOW_H
#define ATTUNE_VALUEFLOW_H

#include "attune/Attributor.h"
#include "attune/CallGraph.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Support/raw_ostream.h"

namespace attune {

/// Finds the attribute at which a fact was first lost. A state records only its
/// local cause, so that solving pays nothing for remarks that no one reads. An
/// object caches its answers, so always give it the same predicates.
class RootCauses {
public:
  /// Searches depth first from \p Start, along the inputs that \p Follows
  /// accepts, for an attribute that \p IsRoot accepts. Returns \p Start if
  /// there is none.
  const AbstractAttribute &
  of(const AbstractAttribute &Start,
     llvm::function_ref<bool(const AbstractAttribute &)> IsRoot,
     llvm::function_ref<bool(const Dependency &)> Follows);

private:
  llvm::DenseMap<const AbstractAttribute *, const AbstractAttribute *> Found;
};

/// A fact that flows from a value's sources to the value. This base class
/// handles phis, selects, parameters and calls; the subclass \p AA overrides
/// `transfer` for other values. Its position is a value or a result, and has a
/// version unless the value is a constant.
///
/// \p Lattice has finite height, and these members:
///
///   static Lattice best(), worst();
///   Lattice join(const Lattice &) const;    // what holds of both
///   bool operator==(const Lattice &) const;
///   void print(llvm::raw_ostream &) const;
template <typename AA, typename Lattice>
// NOLINTNEXTLINE(bugprone-crtp-constructor-accessibility): AA inherits them.
class ValueFlow : public AbstractAttribute {
public:
  static constexpr char ID = 0;
  using AbstractAttribute::AbstractAttribute;

  const Lattice &state() const { return State; }
  /// The reason that `lose` or `giveUp` recorded here, if any. It is not
  /// inherited from inputs: see `root`.
  Objection cause() const { return Cause; }
  /// An attribute with a `cause` on which this one depends, or else this one.
  const AA &root(RootCauses &Search) const {
    return static_cast<const AA &>(Search.of(
        *this,
        [](const AbstractAttribute &Any) {
          return static_cast<bool>(Any.as<AA>()->cause());
        },
        [](const Dependency &Input) {
          const AA *Source = Input.input().as<AA>();
          return Source && !(Source->state() == Lattice::best());
        }));
  }

  void initialize(Attributor &A) override {
    if (position().isValue())
      transfer(A, position().value());
    else
      crossCall(A);
  }
  /// Override it too if `transfer` queries attributes of other classes.
  Change update(Attributor & /*A*/, ChangedInputs Inputs) override {
    Lattice Before = State;
    for (const Dependency *Input : Inputs)
      if (const AA *Source = Input->input().as<AA>())
        own(through(Source->state()));
    return changedIf(!(State == Before));
  }
  void giveUp(Attributor & /*A*/) override {
    Cause = reason::OutOfBudget;
    State = Lattice::worst();
  }
  void printState(llvm::raw_ostream &OS) const override { State.print(OS); }

protected:
  /// Declares where \p V gets its fact, by calling `from` for each source
  /// value, `own` for a fact of its own, or `lose` for an unknown source. An
  /// override calls this base version for the values that it does not handle.
  virtual void transfer(Attributor &A, const llvm::Value &V) {
    if (const auto *Phi = llvm::dyn_cast<llvm::PHINode>(&V)) {
      for (const llvm::Value *Incoming : Phi->incoming_values())
        from(A, *Incoming);
    } else if (const auto *Select = llvm::dyn_cast<llvm::SelectInst>(&V)) {
      from(A, *Select->getTrueValue());
      from(A, *Select->getFalseValue());
    } else if (llvm::isa<llvm::Argument, llvm::CallBase>(V)) {
      crossCall(A);
    } else if (!llvm::isa<llvm::PoisonValue>(V)) {
      lose(reason::UnknownOperation);
    }
  }
  /// Maps the fact of a source to a fact of this position. It must be monotone.
  virtual Lattice through(const Lattice &Source) const { return Source; }

  void from(Attributor &A, const llvm::Value &Source) {
    A.query<AA>(Position::value(position().version(), Source));
  }
  void own(const Lattice &Fact) {
    Lattice Joined = State.join(Fact);
    assert(Joined.join(State) == Joined && Joined.join(Fact) == Joined &&
           "a join must hold of both sides");
    State = Joined;
  }
  void lose(const Reason &Why) {
    Cause = Why;
    own(through(Lattice::worst()));
  }

private:
  void crossCall(Attributor &A) {
    auto Follow = [&](const Crossing &Source) {
      const Position &At = Source.At;
      A.query<AA>(At.kind() == Position::Kind::Operand
                      ? Position::value(At.version(), *At.operand())
                      : At);
    };
    const CallGraph &Graph = position().version()->graph();
    if (Objection Unknown = Graph.forEachSource(position(), Follow))
      lose(*Unknown);
  }

  Lattice State = Lattice::best();
  Objection Cause;
};

} // namespace attune

#endif
