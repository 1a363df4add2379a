#ifndef ATTUNE_UNIFORM_GROUPING_CHAIN_H
#define ATTUNE_UNIFORM_GROUPING_CHAIN_H

#include "uniform/grouping/GroupingPlan.h"

#include "llvm/ADT/SmallBitVector.h"

namespace attune {

class Body;
class Emitter;

/// A tree of one associative operation, in one loop. Each link but the root has
/// no use outside it, so that none is needed once the root is replaced.
class Chain {
public:
  /// Whether \p I ends a chain of at least two links.
  static bool isRoot(const llvm::Instruction &I, Body &In);
  /// Whether \p I is a link, and its user another.
  static bool isInnerLink(const llvm::Instruction &I, Body &In);

  Chain(const llvm::Instruction &Root, Body &In);

  /// A link or a leaf. Each comes before its operands.
  struct Node {
    const llvm::Value *Value;
    /// Null for the root.
    const llvm::Use *Use;
    /// It is subtracted from the whole.
    bool Negative;
    /// A link's operands are this node and the next. 0 for a leaf.
    unsigned Operands = 0;

    bool isLeaf() const { return !Operands; }
    const llvm::Instruction &link() const {
      return llvm::cast<llvm::Instruction>(*Value);
    }
  };

  llvm::ArrayRef<Node> nodes() const { return Nodes; }
  /// For a sum, the addition.
  Operation operation() const { return Does; }

  /// Whether any outcome for the terms that may be uniform could pay.
  bool mayGain(Body &In) const;

  /// Calls \p Visit with each leaf's number and use.
  template <typename Visitor> void forEachTerm(Visitor Visit) const {
    for (auto [Number, N] : llvm::enumerate(Nodes))
      if (N.isLeaf())
        Visit(Number, *N.Use);
  }
  size_t size() const { return Nodes.size(); }

private:
  Operation Does;
  llvm::SmallVector<Node, 8> Nodes;
};

bool isSubtraction(const llvm::Instruction &I);

/// Plans to combine the uniform terms of \p Links first, if that saves vector
/// work. \p Divergent has a bit for each leaf. \p IsScalar says whether the
/// back end will know of a uniform one.
void regroup(const Chain &Links, llvm::SmallBitVector Divergent,
             llvm::function_ref<bool(const llvm::Use &)> IsScalar, Body &In,
             Emitter &Out);

} // namespace attune

#endif
