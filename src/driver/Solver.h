#ifndef ATTUNE_DRIVER_SOLVER_H
#define ATTUNE_DRIVER_SOLVER_H

#include "attune/Attributor.h"
#include "driver/AttributeTable.h"
#include "driver/CurveRecorder.h"
#include "driver/Trace.h"
#include "driver/Worklist.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/Allocator.h"

#include <deque>
#include <tuple>
#include <vector>

namespace attune {

/// The fixpoint loop behind `Attributor`, kept out of the public headers.
class Solver {
public:
  Solver(Attributor &Owner, const SolverLimits &Limits);
  Solver(const Solver &) = delete;
  Solver &operator=(const Solver &) = delete;
  ~Solver();

private:
  friend class Attributor;
  static constexpr uint64_t Unlimited = std::numeric_limits<uint64_t>::max();

  auto matcherFor(const void *ID, const Position &At) const;
  const AbstractAttribute *lookup(const void *ID, const Position &At) const;
  AbstractAttribute &getOrCreate(const Attributor::Kind &Of,
                                 const Position &At);
  void addDependency(AbstractAttribute &Reader, AbstractAttribute &Input,
                     uint32_t Label);
  void postpone();
  void runWithinBudget();
  void solve();
  bool isLifted() const { return Budget == Unlimited; }

  bool isOutOfBudget() const { return Work > Budget; }
  static void markUnseen(Dependency &Edge);
  void enqueue(AbstractAttribute &AA);
  void initializeNewAttributes();
  void enqueueInputsFirst(AbstractAttribute &Root);
  void update(AbstractAttribute &AA);
  void giveUpWithReaders(std::vector<AbstractAttribute *> Unsettled);

  Attributor &Owner;
  llvm::BumpPtrAllocator Arena;
  AttributeTable Table;
  std::vector<AbstractAttribute *> Attributes;
  llvm::SmallVector<std::pair<const void *, void *>, 4> Contexts;
  Worklist Pending;
  std::deque<AbstractAttribute *> Postponed;

  size_t NumInitialized = 0;
  uint32_t NumRanked = 0;
  AbstractAttribute *Running = nullptr;
  /// Deduplicates the queries that updates repeat; `initialize` runs only once.
  llvm::DenseSet<std::tuple<const void *, const void *, uint32_t>>
      QueriesOfUpdates;
  llvm::SmallVector<const Dependency *> ChangedScratch;

  const uint64_t Allowance;
  /// The `Work` at which the current allowance ends.
  uint64_t Budget;
  uint64_t Work = 0;
  Convergence Figures;
  CurveRecorder Curve;
  std::unique_ptr<Trace> Log;
};

} // namespace attune

#endif
