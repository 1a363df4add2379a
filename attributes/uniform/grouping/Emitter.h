#ifndef ATTUNE_UNIFORM_GROUPING_EMITTER_H
#define ATTUNE_UNIFORM_GROUPING_EMITTER_H

#include "uniform/grouping/GroupingPlan.h"

#include "llvm/ADT/DenseSet.h"

#include <tuple>

namespace attune {

class Body;
class Stage;

/// Adds the steps of regroupings to the plan, without computing anything twice
/// or in a loop that does not change it. It serves one function after another.
class Emitter {
public:
  static constexpr char ID = 0;

  Emitter(Stage &Owner, GroupingPlan &Plan) : Owner(Owner), Plan(Plan) {}

  /// Call it before anything else is asked about \p Next.
  void enter(Body &Next);

  /// Plans \p S where it says.
  const PlanStep *divergent(const PlanStep &S) { return &Plan.add(S); }
  /// Plans \p S outside the loops that it does not depend on, unless an equal
  /// step is at hand.
  const PlanStep *uniform(PlanStep S);

  /// An instruction of the input that computes this and is at hand at \p Where.
  const llvm::Instruction *existing(Operation Does, const llvm::Value *Left,
                                    const llvm::Value *Right,
                                    const llvm::Instruction &Where);
  /// Drops the flags of \p Existing but for \p Kept, so that it can be used.
  void reuse(const llvm::Instruction &Existing, const Promises &Kept) {
    Plan.Reuses.push_back({&Existing, Kept});
  }

  void replace(const llvm::Instruction &Root, const PlanStep *With,
               size_t UniformTerms);

  /// The sums that a regrouped address leaves without a use.
  llvm::DenseSet<const llvm::Instruction *> Absorbed;

private:
  using Key =
      std::tuple<unsigned, unsigned, const void *, const void *, const void *>;

  static Key keyOf(Operation Does, PlanStep::Operand Left,
                   PlanStep::Operand Right, llvm::Type *Ty);
  bool isAtHand(const llvm::Instruction &Value, const llvm::Instruction &Where);
  const llvm::Instruction *hoisted(const PlanStep &S);
  void indexInput();

  Stage &Owner;
  GroupingPlan &Plan;
  Body *In = nullptr;
  bool Indexed = false;
  llvm::DenseMap<Key, llvm::SmallVector<const llvm::Instruction *, 1>> Input;
  /// The latest step for each expression.
  llvm::DenseMap<Key, PlanStep *> Planned;
  /// By header, the one block that enters a loop. Finding it takes a search.
  llvm::DenseMap<const llvm::BasicBlock *, const llvm::BasicBlock *> Entries;
};

/// What \p I does, if it is a binary operator or an integer minimum or maximum.
std::optional<Operation> binaryOperationOf(const llvm::Instruction &I);

} // namespace attune

#endif
