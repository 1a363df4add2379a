#ifndef ATTUNE_BY_VALUE_SOURCES_H
#define ATTUNE_BY_VALUE_SOURCES_H

#include "attune/Attributor.h"
#include "attune/CallGraph.h"

#include "llvm/ADT/SmallPtrSet.h"

namespace attune {

/// The callers' side of skipping a copy: what they pass must not change.
class Sources {
public:
  /// \p A must have `AAOnlyRead` solved for whatever it knows.
  explicit Sources(const Attributor &A) : A(A) {}

  /// Whether the operand of \p Site can stand for its copy \p Param.
  bool mayStandIn(const CallSite &Site, const llvm::Argument &Param);

private:
  struct Writers {
    bool Escapes = false;
    /// The calls that may write the object through an operand.
    llvm::SmallPtrSet<const llvm::User *, 4> Calls;
  };
  const Writers &writersOf(const Version &In, const llvm::Value &Object);

  const Attributor &A;
  llvm::DenseMap<std::pair<const Version *, const llvm::Value *>, Writers>
      Known;
};

} // namespace attune

#endif
