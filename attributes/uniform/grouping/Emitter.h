#ifndef ATTUNE_UNIFORM_GROUPING_EMITTER_H
#define ATTUNE_UNIFORM_GROUPING_EMITTER_H

#include "uniform/grouping/GroupingPlan.h"

#include "llvm/ADT/DenseSet.h"

#include <tuple>

namespace attune {

class Body;
class Stage;

/// Adds the steps of regroupings to the plan, with CSE and loop-invariant
/// hoisting of the uniform ones. It works on one function at a time.
class Emitter {
public:
  static constexpr char ID = 0;

  Emitter(Stage &Owner, GroupingPlan &Plan) : Owner(Owner), Plan(Plan) {}

  /// Switches to the function \p Next. Call it before planning any step there.
  void enter(Body &Next);

  const PlanStep *divergent(const PlanStep &S) { return &Plan.add(S); }
  /// Plans \p S outside the loops in which it is invariant, or reuses an equal
  /// step that is available there.
  const PlanStep *uniform(PlanStep S);

  /// An existing instruction that computes this and is available at \p Where.
  const llvm::Instruction *existing(Operation Does, const llvm::Value *Left,
                                    const llvm::Value *Right,
                                    const llvm::Instruction &Where);
  /// Likewise a GEP with one index, which may be an extension of \p Index. It
  /// is poison only if its operands are, or the program is undefined anyway.
  const llvm::Instruction *existingAddress(const llvm::Value *Base,
                                           llvm::Type *Element,
                                           const llvm::Value *Index,
                                           bool IsUnsigned,
                                           const llvm::Instruction &Where);
  /// Plans to drop the flags of \p Existing, except \p Kept, for a new use.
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
  bool isAvailableAt(const llvm::Instruction &Value,
                     const llvm::Instruction &Where);
  const llvm::Instruction *hoisted(const PlanStep &S);
  void index(const llvm::Instruction &I, Operation Does,
             const llvm::Value *Right, llvm::Type *Ty);
  void indexArithmetic();
  void indexAddresses();
  const llvm::Instruction *firstAvailable(const Key &Wanted,
                                          const llvm::Instruction &Where);

  Stage &Owner;
  GroupingPlan &Plan;
  Body *In = nullptr;
  /// What `Input` holds so far.
  bool HasArithmetic = false, HasAddresses = false;
  llvm::DenseMap<Key, llvm::SmallVector<const llvm::Instruction *, 1>> Input;
  /// The latest step for each expression.
  llvm::DenseMap<Key, PlanStep *> Planned;
  /// Caches `enteringBlock` by loop header.
  llvm::DenseMap<const llvm::BasicBlock *, const llvm::BasicBlock *> Entries;
};

std::optional<Operation> binaryOperationOf(const llvm::Instruction &I);

} // namespace attune

#endif
