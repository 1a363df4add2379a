#ifndef ATTUNE_VALUEFLOW_H
#define ATTUNE_VALUEFLOW_H

#include "attune/Attributor.h"
#include "attune/CallGraph.h"

#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Support/raw_ostream.h"

namespace attune {

/// Finds the attribute at which a fact was first lost. States keep only their
/// own cause, so that solving pays nothing for remarks that no one reads. One
/// object answers one kind of question, and remembers its answers.
class RootCauses {
public:
  /// The first attribute that \p IsRoot, over the inputs that it \p Follows.
  /// \p Start if there is none.
  const AbstractAttribute &
  of(const AbstractAttribute &Start,
     llvm::function_ref<bool(const AbstractAttribute &)> IsRoot,
     llvm::function_ref<bool(const Dependency &)> Follows);

private:
  llvm::DenseMap<const AbstractAttribute *, const AbstractAttribute *> Found;
};

/// A fact that flows from a value's sources to the value. The base crosses
/// phis, selects and calls, and \p AA overrides `transfer` for what else it
/// knows. It stands on a value or a result, in a version unless it is constant.
///
/// \p Lattice has finite height, and these members:
///
///   static Lattice best(), worst();
///   Lattice join(const Lattice &) const;    // what holds of both
///   bool operator==(const Lattice &) const;
///   void print(llvm::raw_ostream &) const;
template <typename AA, typename Lattice>
class ValueFlow : public AbstractAttribute {
public:
  static constexpr char ID = 0;
  using AbstractAttribute::AbstractAttribute;

  const Lattice &state() const { return State; }
  /// Why some source of this very value is unknown, if one is.
  Objection cause() const { return Cause; }
  /// An attribute with a `cause` on which this one depends, if there is one.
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
  Change update(Attributor & /*A*/, ChangedInputs Inputs) override {
    Lattice Before = State;
    for (const Dependency *Input : Inputs)
      own(through(Input->input<AA>().state()));
    return changedIf(!(State == Before));
  }
  void giveUp(Attributor & /*A*/) override {
    Cause = reason::OutOfBudget;
    State = Lattice::worst();
  }
  void printState(llvm::raw_ostream &OS) const override { State.print(OS); }

protected:
  /// Says where \p V gets its fact: `from` other values, as its `own`, or that
  /// it must `lose` it. An override leaves to this what it does not know.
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
  /// What this position makes of the fact of a source. It must be monotone.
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
