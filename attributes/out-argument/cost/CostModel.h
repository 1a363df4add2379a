// A variable that leaves memory saves accesses, but its words now live in
// registers, also across calls. On a GPU that costs occupancy.
//
// Variables and the parameters that they are passed to convert together or not
// at all, so each such *group* is weighed as one. Its gain is the accesses that
// go away, by loop depth. Its cost is the share of waves that the kernels lose,
// or the spills once their launch bounds allow no more registers.

#ifndef ATTUNE_OUT_ARGUMENT_COST_COSTMODEL_H
#define ATTUNE_OUT_ARGUMENT_COST_COSTMODEL_H

#include "out-argument/cost/Groups.h"

#include "llvm/ADT/DenseMap.h"

#include <memory>

namespace attune {

class Pressure;

class CostModel {
public:
  CostModel();
  ~CostModel();

  /// Of the groups that \p A has solved as promoted, those that do not pay.
  std::vector<Group> tooCostly(const Attributor &A);
  const Pressure &pressureIn(const Version &V);

  void freeEstimates();

private:
  llvm::DenseMap<const llvm::Function *, std::unique_ptr<Pressure>> Pressures;
};

} // namespace attune

#endif
