#include "callgraph/PrivateClones.h"

#include "callgraph/FunctionFacts.h"

using namespace llvm;

namespace attune {

void cloneForDirectCalls(VersionEditor &Editor,
                         function_ref<bool(const Version &)> Wanted) {
  const CallGraph &Versions = Editor.graph();
  // Cloning would invalidate an iterator over the originals.
  SmallVector<const Version *> Originals(
      make_pointer_range(Versions.originals()));
  DenseMap<const Version *, const Version *> Clones;
  for (const Version *V : Originals) {
    if (V->callers().empty() || !Wanted(*V))
      continue;
    bool Replaces =
        V->facts().Removable && none_of(V->callers(), [](const CallSite &Site) {
          return Site.Caller->isFrozen();
        });
    Clones[V] = Replaces ? Editor.cloneToReplace(*V) : Editor.clone(*V);
  }
  if (Clones.empty())
    return;
  for (const Version *Original : Originals)
    if (!Original->isFrozen())
      for (const Version *Caller : Versions.versionsOf(*Original))
        for (unsigned Index = 0; Index != Caller->callees().size(); ++Index)
          if (const Version *Clone = Clones.lookup(Caller->callees()[Index]))
            Editor.retarget({Caller, Index}, *Clone);
}

} // namespace attune
