#ifndef ATTUNE_UNIFORM_UNIFORMCONTEXT_H
#define ATTUNE_UNIFORM_UNIFORMCONTEXT_H

#include "attune/Transform.h"
#include "callgraph/FunctionFacts.h"
#include "ir/Deciders.h"
#include "target/GpuTarget.h"
#include "uniform/analysis/Divergence.h"
#include "uniform/analysis/Screening.h"

#include <memory>

namespace llvm {
class DominatorTree;
} // namespace llvm

namespace attune {

class UniformContext;

/// The analyses of one function, each computed on first use.
class Body {
public:
  Body(Stage &Owner, UniformContext &Others, const Version &Of);
  Body(const Body &) = delete;
  Body &operator=(const Body &) = delete;
  ~Body();

  const Version &version() const { return Of; }
  llvm::Function &function() const { return *Of.facts().Body; }
  /// For a call of a function that has a body.
  const Version &calleeOf(const llvm::CallBase &Call) const {
    return *Of.graph().callee(Of, Call);
  }
  /// The callee of \p I, if it is a direct call to an exact definition.
  const Version *exactCalleeOf(const llvm::Instruction &I) const;
  const GpuTarget &gpu() const { return *Owner.gpu(); }
  const llvm::TargetTransformInfo &target();
  const ScalarUnit &scalarUnit();
  const llvm::DominatorTree &dominators();
  const FlowGraph &flow();
  const LoopForest &loops();
  Deciders &deciders();
  /// Says, once, that `deciders` has run out of steps.
  void noteTooCostly();
  const Screening &screening();
  const Screening *screeningIfDone() const { return Screened.get(); }
  bool mayBeUniform(const llvm::Value *V) {
    return llvm::isa<llvm::Constant>(V) || screening().mayBeUniform(V);
  }

  const LoopNode *loopOf(const llvm::BasicBlock *Block);
  /// The nearest common dominator of the latches of \p Loop.
  const llvm::BasicBlock &beforeLatches(const LoopNode &Loop);
  bool inSameLoop(const llvm::Instruction &A, const llvm::Instruction &B);
  /// Whether \p Definition is in a loop that \p User is not in.
  bool leavesLoop(const llvm::BasicBlock *Definition,
                  const llvm::BasicBlock *User);

  /// Whether \p U is outside its definition's loop, or is an operand of a call,
  /// which a later pass may sink out of that loop even if it is convergent.
  bool mayBeAfterLoop(const llvm::Use &U);

  /// Like `ownDivergence`, but anything in an irreducible loop is divergent.
  /// Otherwise `nullopt` for a call to an exact callee, whose result decides.
  std::optional<Objection> judge(const llvm::Instruction &I);

  /// The position of the `AAUniform` for \p U, or `nullopt` for a constant.
  std::optional<Position> positionOf(const llvm::Use &U);

private:
  Stage &Owner;
  UniformContext &Others;
  const Version &Of;
  std::optional<ScalarUnit> Unit;
  std::unique_ptr<llvm::TargetTransformInfo> Target;
  std::unique_ptr<llvm::DominatorTree> Dominators;
  std::unique_ptr<FlowGraph> Flow;
  std::unique_ptr<LoopForest> Loops;
  std::unique_ptr<Deciders> Search;
  bool IsTooCostly = false;
  std::unique_ptr<Screening> Screened;
  llvm::DenseMap<const LoopNode *, const llvm::BasicBlock *> BeforeLatches;
};

/// Shared by the uniform attributes. In the late phase, each function has only
/// its original version.
class UniformContext {
public:
  static constexpr char ID = 0;

  explicit UniformContext(Stage &Owner);

  Body &bodyOf(const Version &V) { return Bodies[V.number()]; }
  /// Screens all functions, each after its callers where there is no cycle.
  void screenFromKernelsDown();

  const CallGraph &Versions;

private:
  std::deque<Body> Bodies;
};

} // namespace attune

#endif
