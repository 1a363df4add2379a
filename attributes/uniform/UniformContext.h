#ifndef ATTUNE_UNIFORM_UNIFORMCONTEXT_H
#define ATTUNE_UNIFORM_UNIFORMCONTEXT_H

#include "attune/Transform.h"
#include "callgraph/FunctionFacts.h"
#include "target/GpuTarget.h"
#include "uniform/analysis/Divergence.h"
#include "uniform/analysis/Screening.h"

#include "llvm/IR/CycleInfo.h"

#include <memory>

namespace llvm {
class DominatorTree;
} // namespace llvm

namespace attune {

/// What the uniform attributes need to know of one function. Each part is
/// computed when it is first asked for.
class Body {
public:
  Body(Stage &Owner, const Version &Of);
  Body(const Body &) = delete;
  Body &operator=(const Body &) = delete;
  ~Body();

  const Version &version() const { return Of; }
  llvm::Function &function() const { return *Of.facts().Body; }
  /// For a call of a function that has a body.
  const Version &calleeOf(const llvm::CallBase &Call) const {
    return *Of.graph().callee(Of, Call);
  }
  /// The body that \p I is sure to run, if it is a call.
  const Version *exactCalleeOf(const llvm::Instruction &I) const;
  const GpuTarget &gpu() const { return *Owner.gpu(); }
  const llvm::TargetTransformInfo &target();
  const ScalarUnit &scalarUnit();
  const llvm::DominatorTree &dominators();
  const llvm::CycleInfo &loops();
  const Screening &screening();
  bool mayBeUniform(const llvm::Value *V) {
    return !llvm::isa<llvm::Instruction>(V) || screening().mayBeUniform(V);
  }

  /// The innermost loop around \p Block, if any.
  const llvm::Cycle *loopOf(const llvm::BasicBlock *Block);
  /// The last block that every iteration of \p Loop passes on its way back.
  const llvm::BasicBlock &beforeLatches(const llvm::Cycle &Loop);
  bool inSameLoop(const llvm::Instruction &A, const llvm::Instruction &B);
  /// Whether \p Definition is in a loop that \p User is not in.
  bool leavesLoop(const llvm::BasicBlock *Definition,
                  const llvm::BasicBlock *User);

  /// Whether \p U leaves its definition's loop, or is a call's operand, which a
  /// later pass may move out of it although the call is convergent.
  bool mayBeAfterLoop(const llvm::Use &U);

  /// As `ownDivergence`, but also for where \p I stands. There is no answer for
  /// a call whose callee's result decides.
  std::optional<Objection> judge(const llvm::Instruction &I);

  /// Where `AAUniform` describes \p U. Nowhere for a constant.
  std::optional<Position> positionOf(const llvm::Use &U);

private:
  Stage &Owner;
  const Version &Of;
  std::optional<ScalarUnit> Unit;
  std::unique_ptr<llvm::TargetTransformInfo> Target;
  std::unique_ptr<llvm::DominatorTree> Dominators;
  std::unique_ptr<llvm::CycleInfo> Loops;
  std::unique_ptr<Screening> Screened;
  llvm::DenseMap<const llvm::Cycle *, const llvm::BasicBlock *> BeforeLatches;
};

/// What the attributes of the uniform stage share. Each function has only its
/// original version.
class UniformContext {
public:
  static constexpr char ID = 0;

  explicit UniformContext(Stage &Owner);

  Body &bodyOf(const Version &V) { return Bodies[V.number()]; }

  const CallGraph &Versions;

private:
  std::deque<Body> Bodies;
};

} // namespace attune

#endif
