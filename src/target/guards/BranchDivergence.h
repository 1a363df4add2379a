#ifndef ATTUNE_TARGET_GUARDS_BRANCHDIVERGENCE_H
#define ATTUNE_TARGET_GUARDS_BRANCHDIVERGENCE_H

#include "ir/Deciders.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/PointerUnion.h"

namespace llvm {
class TargetTransformInfo;
} // namespace llvm

namespace attune {

/// Finds whether lanes may really disagree at a branch, through its operands or
/// through control flow. Unlike LLVM's analysis it misses no loop exit, and
/// looks only at what the branch depends on. In doubt it says that they may.
class BranchDivergence {
public:
  BranchDivergence(const llvm::TargetTransformInfo &Target,
                   const LoopForest &Loops, Deciders &Search)
      : Target(Target), Loops(Loops), Search(Search) {}

  bool mayDiverge(const llvm::BasicBlock &Block);

private:
  /// A value, the way to a block, or the way out of a loop.
  using Subject = llvm::PointerUnion<const llvm::Value *, const LoopNode *>;
  struct Fact {
    Subject Of;
    bool IsDivergent = false;
    bool IsExpanded = false;
    llvm::SmallVector<unsigned, 2> Readers = {};
  };

  unsigned numberOf(Subject Of);
  void dependOn(Subject Input);
  void markDivergent(unsigned Number);
  /// These add the inputs of the current fact. False means that it is divergent
  /// whatever they are.
  bool expand(Subject Of);
  bool expand(const llvm::Instruction &I);
  bool expand(const std::optional<Decision> &By);

  const llvm::TargetTransformInfo &Target;
  const LoopForest &Loops;
  Deciders &Search;
  llvm::DenseMap<Subject, unsigned> Numbers;
  std::vector<Fact> Facts;
  llvm::SmallVector<unsigned> Pending;
  unsigned Current = 0;
};

} // namespace attune

#endif
