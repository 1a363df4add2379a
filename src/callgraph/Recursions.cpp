#include "callgraph/FunctionFacts.h"

#include "llvm/ADT/SCCIterator.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"

#include <deque>

using namespace llvm;

namespace {
/// Built from use lists: LLVM's `CallGraph` would walk every instruction.
struct CallNode {
  Function *F = nullptr;
  SmallVector<CallNode *, 2> Callers;
};
} // namespace

template <> struct llvm::GraphTraits<CallNode *> {
  using NodeRef = CallNode *;
  using ChildIteratorType = CallNode **;

  static NodeRef getEntryNode(NodeRef Root) { return Root; }
  // NOLINTBEGIN(readability-identifier-naming): LLVM looks these up.
  static ChildIteratorType child_begin(NodeRef N) { return N->Callers.begin(); }
  static ChildIteratorType child_end(NodeRef N) { return N->Callers.end(); }
  // NOLINTEND(readability-identifier-naming)
};

namespace attune {

std::vector<SetVector<Function *>> recursionsIn(Module &M) {
  CallNode Root;
  std::deque<CallNode> Nodes;
  DenseMap<const Function *, CallNode *> NodeOf;
  for (Function &F : M)
    if (!F.isDeclaration())
      Root.Callers.push_back(NodeOf[&F] =
                                 &Nodes.emplace_back(CallNode{&F, {}}));
  for (CallNode &Callee : Nodes)
    for (const Use &U : Callee.F->uses())
      if (const auto *Call = dyn_cast<CallBase>(U.getUser());
          Call && Call->isCallee(&U))
        Callee.Callers.push_back(NodeOf.lookup(Call->getFunction()));

  std::vector<SetVector<Function *>> Recursions;
  for (auto Component = scc_begin(&Root); !Component.isAtEnd(); ++Component) {
    if (!Component.hasCycle())
      continue;
    Recursions.emplace_back();
    for (const CallNode *Node : *Component)
      Recursions.back().insert(Node->F);
  }
  return Recursions;
}

} // namespace attune
