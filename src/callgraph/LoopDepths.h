// How hot a place may be, for remarks: whether a kernel reaches it, and in how
// many loops, those around its callers' calls included.
//
//   kernel:  for (...) f();    // f starts at depth 1
//   f:       for (...) *p;     // the access is at depth 2
//   g:       *q;               // no depth: nothing that runs calls g
//
// In a module without kernels, whatever others may call takes their place.

#ifndef ATTUNE_CALLGRAPH_LOOPDEPTHS_H
#define ATTUNE_CALLGRAPH_LOOPDEPTHS_H

#include "attune/CallGraph.h"
#include "ir/LoopForest.h"
#include "ir/Remarks.h"

namespace attune {

/// It must not outlive a change to the IR or to the versions.
class LoopDepths {
public:
  explicit LoopDepths(const CallGraph &Versions);

  /// Over the deepest chain of calls. None if no kernel reaches \p At, which is
  /// an instruction or parameter of \p In, or its function.
  std::optional<unsigned> depthOf(const Version &In, const llvm::Value &At);

  /// If \p In is null, the deepest version of the function of \p At counts.
  Site siteOf(const Version *In, const llvm::Value &At);

private:
  void addReached(const Version &Root, std::vector<const Version *> &PostOrder);
  void addAddressesIn(const Version &V, std::vector<const Version *> &Roots);
  const Version *deepestVersionOf(const llvm::Function &F);

  struct PerFunction {
    std::unique_ptr<LoopForest> Loops;
    std::optional<std::string> Name;
    const Version *Deepest = nullptr;
  };

  const CallGraph &Versions;
  /// By version number.
  std::vector<std::optional<unsigned>> AtEntry;
  /// By function number.
  std::vector<PerFunction> Functions;
  bool CallsIndirectly = false;
};

} // namespace attune

#endif
