#ifndef ATTUNE_ADDRESS_SPACE_INFER_SPACETESTS_H
#define ATTUNE_ADDRESS_SPACE_INFER_SPACETESTS_H

#include "address-space/infer/SpaceSet.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"

#include <memory>

namespace llvm {
class BasicBlock;
class DominatorTree;
} // namespace llvm

namespace attune {

/// What the space tests that dominate a use say about its pointer.
struct TestOutcome {
  /// The spaces that it can still be in.
  SpaceSet Possible = SpaceSet::disjointSpaces();
  /// `Possible` also rules out the spaces that we do not infer.
  bool IsComplete = false;

  bool saysAnything() const { return Possible != SpaceSet::disjointSpaces(); }
  /// Monotone in \p Pointer.
  SpaceSet refine(SpaceSet Pointer) const;
};

/// The branches and assumptions that test a pointer's space.
class SpaceTests {
public:
  SpaceTests(const llvm::Module &M, const GpuTarget &Target);
  ~SpaceTests();

  TestOutcome at(const llvm::Use &U) const {
    return Facts.empty() ? TestOutcome() : find(U);
  }

private:
  /// The outcome of a test, after an assumption or on a branch's edge.
  struct Fact {
    const llvm::Instruction *Where;
    const llvm::BasicBlock *Successor;
    /// The branch's edge dominates `Successor`.
    bool CoversSuccessor;
    Space Tested;
    bool Holds;

    bool dominates(const llvm::Use &U, const llvm::DominatorTree &Tree) const;
  };
  using PointerIn = std::pair<const llvm::Function *, const llvm::Value *>;

  void addFactsOf(const llvm::Instruction &Test, Space Tested, bool Holds);
  TestOutcome find(const llvm::Use &U) const;

  const GpuTarget &Target;
  llvm::DenseMap<PointerIn, llvm::SmallVector<Fact, 2>> Facts;
  llvm::DenseMap<const llvm::Function *, std::unique_ptr<llvm::DominatorTree>>
      Dominators;
};

} // namespace attune

#endif
