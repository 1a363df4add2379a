#include "attune/ValueFlow.h"

#include "llvm/ADT/SmallPtrSet.h"

using namespace llvm;

namespace attune {

/// Depth first, so that the answer can be cached for the whole path to it.
const AbstractAttribute &
RootCauses::of(const AbstractAttribute &Start,
               function_ref<bool(const AbstractAttribute &)> IsRoot,
               function_ref<bool(const Dependency &)> Follows) {
  SmallPtrSet<const AbstractAttribute *, 16> Seen = {&Start};
  SmallVector<
      std::pair<const AbstractAttribute *, AbstractAttribute::InputIterator>>
      Stack = {{&Start, Start.inputs().begin()}};
  const AbstractAttribute *Root = &Start;
  while (!Stack.empty()) {
    auto &[AA, Next] = Stack.back();
    if (IsRoot(*AA) || Found.contains(AA)) {
      Root = Found.lookup_or(AA, AA);
      break;
    }
    if (Next == AA->inputs().end())
      Stack.pop_back();
    else if (const Dependency &Edge = *Next++;
             Follows(Edge) && Seen.insert(&Edge.input()).second)
      Stack.emplace_back(&Edge.input(), Edge.input().inputs().begin());
  }
  for (const AbstractAttribute *AA : make_first_range(Stack))
    Found[AA] = Root;
  return *Root;
}

} // namespace attune
