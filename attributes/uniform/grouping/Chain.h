#ifndef ATTUNE_UNIFORM_GROUPING_CHAIN_H
#define ATTUNE_UNIFORM_GROUPING_CHAIN_H

#include "uniform/grouping/GroupingPlan.h"

#include "llvm/ADT/SmallBitVector.h"

namespace attune {

class Body;
class Emitter;

/// A tree of one associative operation, in one loop. Its instructions are its
/// *links*. All but the root have one use, and die when the root is replaced.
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
    /// For a link, the index of its two adjacent operand nodes. 0 for a leaf.
    unsigned Operands = 0;

    bool isLeaf() const { return !Operands; }
    const llvm::Instruction &link() const {
      return llvm::cast<llvm::Instruction>(*Value);
    }
  };

  llvm::ArrayRef<Node> nodes() const { return Nodes; }
  /// `Add` or `FAdd` for a sum, even if it has subtractions.
  Operation operation() const { return Does; }

  /// Whether regrouping could pay, judging by screening alone.
  bool mayGain(Body &In) const;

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
/// work. \p Divergent has a bit for each node, set for the divergent leaves.
/// \p IsScalar says whether the back end can itself prove a term uniform.
void regroup(const Chain &Links, llvm::SmallBitVector Divergent,
             llvm::function_ref<bool(const llvm::Use &)> IsScalar, Body &In,
             Emitter &Out);

} // namespace attune

#endif
