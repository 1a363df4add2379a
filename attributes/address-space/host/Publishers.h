#ifndef ATTUNE_ADDRESS_SPACE_HOST_PUBLISHERS_H
#define ATTUNE_ADDRESS_SPACE_HOST_PUBLISHERS_H

#include "attune/ValueFlow.h"

#include <string>

namespace attune {

/// Finds, for remarks, the write that may have put a shared or private address
/// in global memory. It searches the solved attributes.
class Publishers {
public:
  explicit Publishers(const Attributor &A) : A(A) {}

  /// As in "the store at file.c:3:7", for an `AAHostPointer` that lost to
  /// `LoadedFromGlobal`. Empty if only the work budget is to blame.
  std::string describe(const AbstractAttribute &Load);

private:
  const llvm::Value *ownPublisherOf(const AbstractAttribute &Writes);

  const Attributor &A;
  RootCauses Search;
  llvm::DenseMap<const AbstractAttribute *, const llvm::Value *> Own;
};

} // namespace attune

#endif
