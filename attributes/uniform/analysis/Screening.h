#ifndef ATTUNE_UNIFORM_ANALYSIS_SCREENING_H
#define ATTUNE_UNIFORM_ANALYSIS_SCREENING_H

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/IR/Argument.h"
#include "llvm/IR/BasicBlock.h"
#include "llvm/IR/Instruction.h"

namespace llvm {
class PHINode;
} // namespace llvm

namespace attune {

class Body;
class UniformContext;

/// Most values in GPU code are plainly divergent. One pass over a function
/// screens them out, leaving the *candidates*, which may be uniform.
class Screening {
public:
  /// It screens out more if the callers of \p In have been screened.
  Screening(Body &In, UniformContext &Callers);

  /// False only if `AAUniform` would say so too, or if \p V is never computed.
  bool mayBeUniform(const llvm::Value *V) const {
    if (const auto *Param = llvm::dyn_cast<llvm::Argument>(V))
      return !DivergentParameters[Param->getArgNo()];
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

  /// The candidates, and the branches on them, definitions first.
  llvm::ArrayRef<const llvm::Instruction *> inOrder() const { return InOrder; }

private:
  void screenParameters(Body &In, UniformContext &Callers);
  bool isDone(const llvm::BasicBlock *Block) const {
    return Done[Block->getNumber()];
  }
  bool passes(const llvm::Instruction &I, Body &In) const;
  bool isLead(const llvm::Instruction &I) const;

  llvm::SmallDenseSet<const llvm::Value *, 8> Candidates;
  llvm::SmallBitVector DivergentParameters;
  /// By block number.
  llvm::SmallBitVector Done;
  std::vector<const llvm::Instruction *> InOrder;
  std::vector<const llvm::Instruction *> Leads;
  bool HasChangingCandidate = false;
};

} // namespace attune

#endif
