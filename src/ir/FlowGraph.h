#ifndef ATTUNE_IR_FLOWGRAPH_H
#define ATTUNE_IR_FLOWGRAPH_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"

namespace llvm {
class BasicBlock;
class Function;
} // namespace llvm

namespace attune {

/// A function's control flow, by block numbers. A search in the IR itself waits
/// for three cache misses at each block, one after the other. This is read in
/// the order of the layout, where they overlap, and then fits in the cache.
class FlowGraph {
public:
  explicit FlowGraph(const llvm::Function &F);

  /// One more than the highest number.
  unsigned size() const { return Nodes.size(); }
  size_t numEdges() const { return Edges.size(); }
  unsigned entry() const { return Entry; }
  const llvm::BasicBlock *block(unsigned Number) const {
    return Nodes[Number].Block;
  }
  llvm::ArrayRef<unsigned> successors(unsigned Number) const {
    return llvm::ArrayRef(Edges).slice(Nodes[Number].First,
                                       Nodes[Number].Count);
  }

  /// The reachable blocks, as `llvm::ReversePostOrderTraversal` gives them.
  llvm::SmallVector<const llvm::BasicBlock *> reversePostOrder() const;

private:
  struct Node {
    const llvm::BasicBlock *Block = nullptr;
    unsigned First = 0, Count = 0;
  };

  llvm::SmallVector<Node, 4> Nodes;
  llvm::SmallVector<unsigned, 4> Edges;
  unsigned Entry;
};

} // namespace attune

#endif
