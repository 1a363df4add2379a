#ifndef ATTUNE_ALIGNMENT_CANDIDATES_H
#define ATTUNE_ALIGNMENT_CANDIDATES_H

#include "attune/Transform.h"

#include "llvm/Support/Alignment.h"

#include <deque>

namespace attune {

/// An access that the back end could widen, if it were better aligned.
struct Candidate {
  const Version *In;
  const llvm::Use *Address;
  /// The other operand of a `memcpy`, which must be aligned alike.
  const llvm::Use *Partner;
  /// The least alignment that gains anything, and the most that can be used.
  llvm::Align Least, Most;
  /// It is the first of a run of adjacent accesses, which share one remark.
  bool StartsRun;
};

/// The alignment that the access at \p Address states.
llvm::Align statedAlignmentOf(const llvm::Use &Address);

/// Adds the loads and stores of \p V that are adjacent to others in their block
/// or wider than their alignment, and its `memcpy`s and `memset`s.
void findCandidates(Stage &In, const Version &V, std::deque<Candidate> &Found);

} // namespace attune

#endif
