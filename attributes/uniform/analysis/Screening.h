#ifndef ATTUNE_UNIFORM_ANALYSIS_SCREENING_H
#define ATTUNE_UNIFORM_ANALYSIS_SCREENING_H

#include "llvm/ADT/DenseSet.h"
#include "llvm/IR/Instruction.h"

namespace llvm {
class PHINode;
} // namespace llvm

namespace attune {

class Body;

/// Most values of a GPU program are divergent on their face. One pass over a
/// function tells them from the few that deserve an attribute.
class Screening {
public:
  explicit Screening(Body &In);

  /// False only if `AAUniform` would say so too, or if \p V is never computed.
  bool mayBeUniform(const llvm::Value *V) const {
    return !llvm::isa<llvm::Instruction>(V) || Candidates.contains(V);
  }

  /// Whether \p Terminator decides by something that is screened out.
  bool isDivergentBranch(const llvm::Instruction &Terminator) const;

  /// Whether two arms of \p Phi come straight from a branch that is screened
  /// out, with different values.
  bool joinsDivergentArms(const llvm::PHINode &Phi) const;

  /// Whether a value that may be uniform changes with time.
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
