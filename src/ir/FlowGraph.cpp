#include "ir/FlowGraph.h"

#include "ir/Preload.h"

#include "llvm/ADT/SmallBitVector.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Function.h"

using namespace llvm;

namespace attune {

/// How many blocks ahead of the one being read a terminator is prefetched.
constexpr unsigned Lookahead = 8;

FlowGraph::FlowGraph(const Function &F)
    : Nodes(F.getMaxBlockNumber()), Entry(F.getEntryBlock().getNumber()) {
  auto Ahead = F.begin();
  auto Advance = [&] {
    if (Ahead != F.end())
      prefetch(Ahead++->back());
  };
  for (unsigned Step = 0; Step != Lookahead; ++Step)
    Advance();
  for (const BasicBlock &Block : F) {
    Advance();
    Node &Own = Nodes[Block.getNumber()];
    Own.Block = &Block;
    Own.First = Edges.size();
    for (const BasicBlock *Next : llvm::successors(&Block))
      Edges.push_back(Next->getNumber());
    Own.Count = Edges.size() - Own.First;
  }
}

SmallVector<const BasicBlock *> FlowGraph::reversePostOrder() const {
  SmallVector<const BasicBlock *> Order;
  SmallBitVector Seen(size());
  Seen.set(Entry);
  SmallVector<std::pair<unsigned, ArrayRef<unsigned>>> Path = {
      {Entry, successors(Entry)}};
  while (!Path.empty()) {
    auto &[Number, Left] = Path.back();
    if (Left.empty()) {
      Order.push_back(block(Number));
      Path.pop_back();
    } else if (unsigned Next = Left.consume_front(); !Seen[Next]) {
      Seen.set(Next);
      Path.emplace_back(Next, successors(Next));
    }
  }
  std::ranges::reverse(Order);
  return Order;
}

} // namespace attune
