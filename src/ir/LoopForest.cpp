// Havlak's algorithm, made almost linear as Ramalingam showed. A block that has
// a back edge in the depth-first search heads a loop, of those descendants that
// reach it. An inner loop is collapsed into its header once it is found. Any
// other edge waits until the search leaves the common ancestor of its ends, so
// that an edge into the middle of a nest is not looked at for each level.

#include "ir/LoopForest.h"

#include "llvm/IR/CFG.h"

using namespace llvm;

namespace attune {

namespace {

constexpr unsigned Nowhere = ~0U;

/// A reachable block. Vertices are numbered in preorder.
struct Vertex {
  unsigned Block;
  /// Towards the header of the outermost loop found so far, or itself.
  unsigned Leader;
  /// The header of the innermost loop around it, other than one that it heads.
  unsigned Header = Nowhere;
  /// The lowest common ancestor of any edge to it, back edges aside.
  unsigned EnteredFrom = Nowhere;
  /// Lists of edges: those that wait for it, and those that lead to it.
  unsigned Waiting = Nowhere, Incoming = Nowhere;
  unsigned PostOrder = 0;
  bool IsHeader = false;
};

class Search {
public:
  explicit Search(const FlowGraph &Flow);

  SmallVector<Vertex, 16> Vertices;

private:
  struct Edge {
    unsigned From, To, Next;
  };

  void addEdge(unsigned From, unsigned To, unsigned Ancestor);
  void leave(unsigned Number);
  unsigned leaderOf(unsigned Number);

  SmallVector<Edge, 24> Edges;
  unsigned NumLeft = 0;
};

} // namespace

unsigned Search::leaderOf(unsigned Number) {
  while (Vertices[Number].Leader != Number)
    Number = Vertices[Number].Leader = Vertices[Vertices[Number].Leader].Leader;
  return Number;
}

void Search::addEdge(unsigned From, unsigned To, unsigned Ancestor) {
  Edges.push_back(
      {From, To, std::exchange(Vertices[Ancestor].Waiting, Edges.size())});
  if (To != Ancestor)
    Vertices[To].EnteredFrom = std::min(Vertices[To].EnteredFrom, Ancestor);
}

void Search::leave(unsigned Number) {
  Vertex &Own = Vertices[Number];
  Own.PostOrder = NumLeft++;
  SmallVector<unsigned> Work;
  for (unsigned Index = Own.Waiting; Index != Nowhere;) {
    Edge &Each = Edges[Index];
    unsigned Next = Each.Next;
    if (Each.To == Number)
      Work.push_back(Each.From);
    else
      Each.Next = std::exchange(Vertices[leaderOf(Each.To)].Incoming, Index);
    Index = Next;
  }
  Own.IsHeader = !Work.empty();
  while (!Work.empty()) {
    unsigned Member = leaderOf(Work.pop_back_val());
    if (Member == Number)
      continue;
    Vertices[Member].Leader = Vertices[Member].Header = Number;
    for (unsigned Index = Vertices[Member].Incoming; Index != Nowhere;
         Index = Edges[Index].Next)
      Work.push_back(Edges[Index].From);
  }
}

Search::Search(const FlowGraph &Flow) {
  struct Step {
    unsigned Number;
    ArrayRef<unsigned> SuccessorsLeft;
  };
  SmallVector<unsigned, 16> Numbers(Flow.size(), Nowhere);
  SmallVector<Step, 16> Path;
  Vertices.reserve(Numbers.size());
  auto Enter = [&](unsigned Block) {
    unsigned Number = Numbers[Block] = Vertices.size();
    Vertices.push_back({Block, Number});
    Path.push_back({Number, Flow.successors(Block)});
    return Number;
  };

  Enter(Flow.entry());
  while (!Path.empty()) {
    unsigned From = Path.back().Number;
    if (Path.back().SuccessorsLeft.empty()) {
      leave(From);
      Path.pop_back();
      continue;
    }
    // The last successor first, to pick the header that LLVM picks for an
    // irreducible loop.
    unsigned Next = Path.back().SuccessorsLeft.consume_back();
    unsigned To = Numbers[Next];
    if (To == Nowhere)
      addEdge(From, Enter(Next), From);
    else
      addEdge(From, To, std::prev(partition_point(Path, [&](const Step &Above) {
                          return Above.Number <= To;
                        }))->Number);
  }
}

LoopForest::LoopForest(const FlowGraph &Flow) {
  Search Found(Flow);
  MutableArrayRef<Vertex> Vertices = Found.Vertices;
  Places.resize(Flow.size());
  Loops.reserve(count_if(Vertices, [](const Vertex &V) { return V.IsHeader; }));
  auto PlaceOf = [&](const Vertex &V) -> Place & { return Places[V.Block]; };
  auto OuterOf = [&](const Vertex &V) {
    return V.Header == Nowhere ? None : PlaceOf(Vertices[V.Header]).Loop;
  };

  // For each loop, the number of its own blocks, and later the next free slots
  // for those and for its inner loops.
  SmallVector<std::pair<unsigned, unsigned>> Slots;
  for (const Vertex &V : Vertices) {
    PlaceOf(V).PostOrder = V.PostOrder;
    unsigned Number = PlaceOf(V).Loop = V.IsHeader ? Loops.size() : OuterOf(V);
    if (V.IsHeader) {
      Loops.emplace_back().Forest = this;
      Slots.emplace_back();
    }
    if (Number != None) {
      ++Loops[Number].Size;
      ++Slots[Number].first;
    }
  }

  for (const Vertex &V : reverse(Vertices)) {
    if (V.Header == Nowhere)
      continue;
    LoopNode &Outer = Loops[OuterOf(V)];
    Outer.Size += V.IsHeader ? Loops[PlaceOf(V).Loop].Size : 0;
    Outer.Reducible &= V.EnteredFrom >= V.Header;
    unsigned &OfHeader = Vertices[V.Header].EnteredFrom;
    OfHeader = std::min(OfHeader, V.EnteredFrom);
  }

  for (const Vertex &V : Vertices) {
    unsigned Number = PlaceOf(V).Loop;
    if (Number == None)
      continue;
    if (LoopNode &Loop = Loops[Number]; V.IsHeader) {
      if (unsigned Outer = OuterOf(V); Outer == None) {
        Loop.First = Row.size();
        Row.resize(Row.size() + Loop.Size);
      } else {
        Loop.Parent = &Loops[Outer];
        Loop.First = Slots[Outer].second;
        Slots[Outer].second += Loop.Size;
      }
      Loop.Depth = Loop.Parent ? Loop.Parent->Depth + 1 : 1;
      Loop.InIrreducible =
          !Loop.Reducible || (Loop.Parent && Loop.Parent->InIrreducible);
      Slots[Number] = {Loop.First, Loop.First + Slots[Number].first};
      Depth = std::max(Depth, Loop.Depth);
    }
    Row[PlaceOf(V).InRow = Slots[Number].first++] = Flow.block(V.Block);
  }
}

bool LoopNode::isExiting(const BasicBlock *Block) const {
  return !all_of(successors(Block),
                 [&](const BasicBlock *Next) { return contains(Next); });
}

const BasicBlock *LoopNode::enteringBlock() const {
  auto IfOutside = [&](const BasicBlock *From, bool) {
    return contains(From) ? nullptr : From;
  };
  return Reducible ? find_singleton<const BasicBlock>(predecessors(&header()),
                                                      IfOutside,
                                                      /*AllowRepeats=*/true)
                   : nullptr;
}

} // namespace attune
