// The loops of a function, irreducible ones included: the same that LLVM's
// `CycleInfo` finds. That lists a block in every loop around it, and so takes
// time and memory quadratic in the depth of a nest. Here the blocks stand in
// one row, of which each loop is a range.

#ifndef ATTUNE_IR_LOOPFOREST_H
#define ATTUNE_IR_LOOPFOREST_H

#include "ir/FlowGraph.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/IR/BasicBlock.h"

#include <vector>

namespace attune {

class LoopForest;

class LoopNode {
public:
  const llvm::BasicBlock &header() const { return *blocks().front(); }
  /// Null for an outermost loop.
  const LoopNode *parent() const { return Parent; }
  /// One for an outermost loop.
  unsigned depth() const { return Depth; }
  /// Its index in `LoopForest::loops`.
  unsigned number() const;

  /// Whether it is entered only at its header.
  bool isReducible() const { return Reducible; }
  /// Whether it, or a loop around it, is irreducible.
  bool isInIrreducible() const { return InIrreducible; }

  /// The header, its other own blocks, and then those of its inner loops.
  llvm::ArrayRef<const llvm::BasicBlock *> blocks() const;
  bool contains(const llvm::BasicBlock *Block) const;
  /// Whether \p Block, one of its own, has a successor outside.
  bool isExiting(const llvm::BasicBlock *Block) const;
  /// The one block from which it is entered, or null.
  const llvm::BasicBlock *enteringBlock() const;

private:
  friend class LoopForest;

  const LoopForest *Forest = nullptr;
  const LoopNode *Parent = nullptr;
  unsigned First = 0;
  unsigned Size = 0;
  unsigned Depth = 0;
  bool Reducible = true;
  bool InIrreducible = false;
};

/// It must not outlive a change to the function's control flow.
class LoopForest {
public:
  explicit LoopForest(const FlowGraph &Flow);
  LoopForest(const LoopForest &) = delete;
  LoopForest &operator=(const LoopForest &) = delete;

  /// Each loop comes before its inner loops.
  llvm::ArrayRef<LoopNode> loops() const { return Loops; }
  /// The innermost loop around \p Block, or null.
  const LoopNode *loopOf(const llvm::BasicBlock *Block) const {
    unsigned Number = placeOf(Block).Loop;
    return Number == None ? nullptr : &Loops[Number];
  }
  unsigned depthOf(const llvm::BasicBlock *Block) const {
    const LoopNode *Loop = loopOf(Block);
    return Loop ? Loop->depth() : 0;
  }
  /// Of the deepest loop.
  unsigned depth() const { return Depth; }
  /// Those that are in any loop.
  llvm::ArrayRef<const llvm::BasicBlock *> blocks() const { return Row; }

  bool isReachable(const llvm::BasicBlock *Block) const {
    return postOrderOf(Block) != None;
  }
  /// It falls along each edge but a back edge, also if a loop has its header's.
  unsigned postOrderOf(const llvm::BasicBlock *Block) const {
    return placeOf(Block).PostOrder;
  }

private:
  friend class LoopNode;
  static constexpr unsigned None = ~0U;

  struct Place {
    unsigned InRow = None;
    unsigned Loop = None;
    unsigned PostOrder = None;
  };
  Place placeOf(const llvm::BasicBlock *Block) const {
    return Places[Block->getNumber()];
  }

  std::vector<LoopNode> Loops;
  std::vector<const llvm::BasicBlock *> Row;
  /// By block number.
  std::vector<Place> Places;
  unsigned Depth = 0;
};

inline unsigned LoopNode::number() const { return this - Forest->Loops.data(); }

inline llvm::ArrayRef<const llvm::BasicBlock *> LoopNode::blocks() const {
  return llvm::ArrayRef(Forest->Row).slice(First, Size);
}

inline bool LoopNode::contains(const llvm::BasicBlock *Block) const {
  return Forest->placeOf(Block).InRow - First < Size;
}

} // namespace attune

#endif
