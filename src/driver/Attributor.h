#ifndef ATTUNE_DRIVER_ATTRIBUTOR_H
#define ATTUNE_DRIVER_ATTRIBUTOR_H

#include "attune/Report.h"
#include "driver/AbstractAttribute.h"
#include "driver/AttributeTable.h"
#include "driver/Worklist.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Allocator.h"

#include <limits>
#include <optional>
#include <tuple>
#include <vector>

namespace attune {

struct SolverLimits {
  /// One step creates an attribute, records a query or delivers a change.
  uint64_t WorkBudget = std::numeric_limits<uint64_t>::max();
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

  /// The attribute at \p At, for reading once `solve` has returned.
  template <typename AA> const AA &seed(const Position &At) {
    return getOrCreate<AA>(At);
  }

  /// The attribute at \p At, in its assumed state. The attribute that is being
  /// initialized or updated will be updated whenever that state changes.
  template <typename AA>
  const AA &query(const Position &At, uint32_t Label = 0) {
    AA &Input = getOrCreate<AA>(At);
    recordQuery(Input, Label);
    return Input;
  }

  /// The attribute at \p At if there is one. It records nothing.
  template <typename AA> const AA *lookup(const Position &At) const {
    return static_cast<const AA *>(Table.find(&AA::ID, At));
  }

  /// Shares \p Shared, which must outlive this run, with all attributes.
  template <typename T> void provide(T &Shared) {
    Contexts.emplace_back(&T::ID, &Shared);
  }
  template <typename T> T &context() const {
    return *static_cast<T *>(findContext(&T::ID));
  }

  /// Runs to the fixpoint. If the budget ends first, every attribute that
  /// could still change gives up. Seeding and solving may be repeated, for
  /// attributes that read the settled states of others.
  void solve();

  /// Lets each attribute, in the order of creation, add its edits.
  void manifest(RewritePlan &Plan) const;

  llvm::ArrayRef<const AbstractAttribute *> attributes() const {
    return Attributes;
  }
  bool ranOutOfBudget() const { return Figures.OutOfBudget; }
  /// Lets further runs finish. They must be linear by their own nature.
  void liftBudget() { Budget = std::numeric_limits<uint64_t>::max(); }

  /// Adds this run's figures to \p Total.
  void addTo(Convergence &Total) const;

private:
  template <typename AA> AA &getOrCreate(const Position &At) {
    AbstractAttribute *&Slot = Table.slotFor(&AA::ID, At);
    if (!Slot) {
      Slot = new (Arena.Allocate<AA>()) AA(At);
      Slot->ID = &AA::ID;
      Attributes.push_back(Slot);
      ++Work;
    }
    return static_cast<AA &>(*Slot);
  }

  bool isOutOfBudget() const { return Work > Budget; }
  void *findContext(const void *ID) const;
  void recordQuery(AbstractAttribute &Input, uint32_t Label);
  static void markUnseen(Dependency &Edge);
  void enqueue(AbstractAttribute &AA);
  void initializeNewAttributes();
  void rankInputsFirst(AbstractAttribute &Root);
  void update(AbstractAttribute &AA);
  void giveUpUnsettled();

  llvm::BumpPtrAllocator Arena;
  AttributeTable Table;
  std::vector<AbstractAttribute *> Attributes;
  llvm::SmallVector<std::pair<const void *, void *>, 2> Contexts;
  Worklist Pending;

  size_t NumInitialized = 0;
  uint32_t NumRanked = 0;
  AbstractAttribute *Running = nullptr;
  /// An update may repeat its queries; `initialize` runs only once.
  llvm::DenseSet<std::tuple<const void *, const void *, uint32_t>>
      QueriesOfUpdates;
  llvm::SmallVector<const Dependency *> ChangedScratch;

  uint64_t Budget;
  uint64_t Work = 0;
  Convergence Figures;
};

} // namespace attune

#endif
