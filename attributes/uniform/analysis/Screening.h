#ifndef ATTUNE_UNIFORM_ANALYSIS_SCREENING_H
#define ATTUNE_UNIFORM_ANALYSIS_SCREENING_H

#include "llvm/ADT/DenseSet.h"
#include "llvm/IR/Instruction.h"

namespace llvm {
class PHINode;
} // namespace llvm

namespace attune {

class Body;

/// Most values in GPU code are plainly divergent. One pass over a function
/// screens them out, leaving the *candidates*, which may be uniform.
class Screening {
public:
  explicit Screening(Body &In);

  /// False only if `AAUniform` would say so too, or if \p V is never computed.
  bool mayBeUniform(const llvm::Value *V) const {
    return !llvm::isa<llvm::Instruction>(V) || Candidates.contains(V);
  }

  /// True for an invoke, a callbr, or a branch on a screened-out value.
  bool isDivergentBranch(const llvm::Instruction &Terminator) const;

  /// Whether \p Phi merges different values directly from the two sides of a
  /// branch for which `isDivergentBranch` holds.
  bool joinsDivergentArms(const llvm::PHINode &Phi) const;

  /// Whether `changesWithTime` holds for any candidate.
  bool hasChangingCandidate() const { return HasChangingCandidate; }

  /// Where a grouping may start, definitions first: the GEPs with a variable
  /// index, and the arithmetic on a variable that may be uniform.
  llvm::ArrayRef<const llvm::Instruction *> leads() const { return Leads; }

private:
  bool passes(const llvm::Instruction &I, Body &In) const;
  bool isLead(const llvm::Instruction &I) const;

  llvm::SmallDenseSet<const llvm::Value *, 8> Candidates;
  llvm::SmallDenseSet<const llvm::BasicBlock *, 8> Done;
  std::vector<const llvm::Instruction *> Leads;
  bool HasChangingCandidate = false;
};

} // namespace attune

#endif
