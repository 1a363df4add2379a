#ifndef ATTUNE_UNIFORM_SCREENING_H
#define ATTUNE_UNIFORM_SCREENING_H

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

  /// Whether two arms of \p Phi come straight from a branch that is screened
  /// out, with different values.
  bool joinsDivergentArms(const llvm::PHINode &Phi) const;

  /// Where a grouping may start, definitions first: the GEPs with a variable
  /// index, and the arithmetic on a variable that may be uniform.
  llvm::ArrayRef<const llvm::Instruction *> leads() const { return Leads; }

  /// Whether a later pass may come to pass a divergent value for \p Operand
  /// where a test has found the two equal. `readfirstlane` is no guard if
  /// LLVM can see that its operand is uniform, since it then goes.
  bool mayBeSwapped(const llvm::Value *Operand) const;

private:
  bool passes(const llvm::Instruction &I, Body &In) const;
  bool isLead(const llvm::Instruction &I) const;
  void noteEquality(const llvm::Instruction &I);

  llvm::DenseSet<const llvm::Value *> Candidates;
  llvm::DenseSet<const llvm::BasicBlock *> Done;
  /// The candidates that GVN may replace by what they are compared with.
  llvm::DenseSet<const llvm::Value *> Compared;
  std::vector<const llvm::Instruction *> Leads;
};

} // namespace attune

#endif
