#ifndef ATTUNE_ATTRIBUTOR_H
#define ATTUNE_ATTRIBUTOR_H

#include "attune/AbstractAttribute.h"
#include "attune/Report.h"

#include "llvm/Support/TypeName.h"

#include <limits>
#include <memory>
#include <new>
#include <optional>

namespace attune {

struct SolverLimits {
  /// One step creates an attribute, records a query or delivers a change.
  uint64_t WorkBudget = std::numeric_limits<uint64_t>::max();
  /// Updates in a random order, to test that the result does not depend on it.
  std::optional<uint64_t> ShuffleSeed;
};

/// Solves abstract attributes to their least fixpoint. It knows no attribute
/// and no target, and never recurses: a query only creates its attribute and
/// leaves the rest to the worklist.
///
/// Attributes are initialized in the order of their creation, before any
/// pending update, so what `initialize` builds is the same in every order.
class Attributor {
public:
  explicit Attributor(const SolverLimits &Limits = {});
  Attributor(const Attributor &) = delete;
  Attributor &operator=(const Attributor &) = delete;
  ~Attributor();

  /// Creates or finds the attribute at \p At. Read it once `solve` has
  /// returned.
  template <typename AA> const AA &seed(const Position &At) {
    return static_cast<const AA &>(seed(KindOf<AA>, At));
  }

  /// The attribute at \p At, in its assumed state. The attribute that is being
  /// initialized or updated will be updated whenever that state changes.
  template <typename AA>
  const AA &query(const Position &At, uint32_t Label = 0) {
    return static_cast<const AA &>(query(KindOf<AA>, At, Label));
  }

  /// The reverse of `query`, for facts that flow from users to their sources:
  /// the attribute at \p At gets the running one as an input. An attribute that
  /// gives up makes no further `inform` calls, so inputs may be missing if
  /// `ranOutOfBudget`.
  template <typename AA> void inform(const Position &At, uint32_t Label = 0) {
    inform(KindOf<AA>, At, Label);
  }

  /// The attribute at \p At, or null. It records no dependency.
  template <typename AA> const AA *lookup(const Position &At) const {
    return static_cast<const AA *>(lookup(&AA::ID, At));
  }

  /// Makes \p Shared a *context*: an object that all attributes reach by
  /// `context<T>()`, such as the plan that `manifest` adds to. Its type
  /// declares `static constexpr char ID`, and it must live as long as they use
  /// it.
  template <typename T> void provide(T &Shared) { provide(&T::ID, &Shared); }
  template <typename T> T &context() const {
    T *Shared = findContext<T>();
    assert(Shared && "context was not provided");
    return *Shared;
  }
  /// Null if none was provided.
  template <typename T> T *findContext() const {
    return static_cast<T *>(context(&T::ID));
  }

  /// Runs to the fixpoint. If the budget ends first, the attributes that are
  /// not yet initialized give up, with all that read them. The others get the
  /// budget once more, after which all that could still change give up.
  /// Seeding and solving may be repeated, for attributes that read the settled
  /// states of others.
  void solve();

  /// Lets each attribute, in the order of creation, plan its edits.
  void manifest() const;

  /// In the order of creation.
  llvm::ArrayRef<const AbstractAttribute *> attributes() const;

  /// Gives the running attribute one more update, with no inputs, once no
  /// other is pending. Costly work then sees many changes at once.
  void postpone();

  /// Charges \p Steps to the work budget, for costly work that an attribute is
  /// about to do. If too few are left it charges nothing and returns false, and
  /// the attribute must skip that work.
  [[nodiscard]] bool afford(uint64_t Steps);
  bool ranOutOfBudget() const;
  /// Removes the work budget. Attributes that are solved afterwards must take
  /// linear time by construction.
  void liftBudget();

  /// Adds this run's figures to \p Total.
  void addTo(Convergence &Total) const;

  /// From now on, writes a line to \p OS for each state that is set or changes:
  /// the attribute, its old and new state, and the inputs that caused it.
  /// Unless \p Function is empty, only for the positions in the function of
  /// that name.
  void trace(llvm::raw_ostream &OS, llvm::StringRef Function = "");
  /// Writes the attributes in \p Function and their inputs, for Graphviz.
  void writeGraph(llvm::raw_ostream &OS, llvm::StringRef Function) const;

private:
  friend class Solver;

  using Kind = detail::AttributeKind;

  template <typename AA>
  static AbstractAttribute *construct(void *Memory, const Position &At) {
    return new (Memory) AA(At);
  }
  template <typename AA> static llvm::StringRef nameOf() {
    llvm::StringRef Name = llvm::getTypeName<AA>();
    return Name.substr(Name.split('<').first.rfind(':') + 1);
  }
  template <typename AA>
  static constexpr Kind KindOf = {&AA::ID, sizeof(AA), alignof(AA),
                                  construct<AA>, nameOf<AA>};

  const AbstractAttribute &seed(const Kind &Of, const Position &At);
  const AbstractAttribute &query(const Kind &Of, const Position &At,
                                 uint32_t Label);
  void inform(const Kind &Of, const Position &At, uint32_t Label);
  const AbstractAttribute *lookup(const void *ID, const Position &At) const;
  void provide(const void *ID, void *Shared);
  void *context(const void *ID) const;

  std::unique_ptr<Solver> Impl;
};

} // namespace attune

#endif
