#ifndef ATTUNE_ADDRESS_SPACE_GUARDS_H
#define ATTUNE_ADDRESS_SPACE_GUARDS_H

#include "address-space/SpaceSet.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"

#include <memory>

namespace llvm {
class BasicBlock;
class DominatorTree;
} // namespace llvm

namespace attune {

/// The space that \p V tests its operand for, as `is.shared` and `isspacep` do.
std::optional<Space> spaceTestedBy(const llvm::Value &V);

/// What the tests that dominate a use say about its pointer.
struct Guard {
  /// The spaces that it can still be in.
  SpaceSet Possible = SpaceSet::everySpace();
  /// It can be in no space beside those, not even one that we do not infer.
  bool IsComplete = false;

  bool saysAnything() const { return Possible != SpaceSet::everySpace(); }
  /// Monotone in \p Pointer.
  SpaceSet narrow(SpaceSet Pointer) const;
};

/// The branches and assumptions that test a pointer's space.
class Guards {
public:
  Guards(const llvm::Module &M, const TargetFacts &Target);
  ~Guards();

  Guard at(const llvm::Use &U) const {
    return Facts.empty() ? Guard() : find(U);
  }

private:
  /// The outcome of a test, after an assumption or on a branch's edge.
  struct Fact {
    const llvm::Instruction *Where;
    const llvm::BasicBlock *Successor;
    /// There is no other way into the successor.
    bool CoversSuccessor;
    Space Tested;
    bool Holds;

    bool dominates(const llvm::Use &U, const llvm::DominatorTree &Tree) const;
  };
  using PointerIn = std::pair<const llvm::Function *, const llvm::Value *>;

  void addFactsOf(const llvm::Instruction &Test, Space Tested, bool Holds);
  Guard find(const llvm::Use &U) const;

  const TargetFacts &Target;
  llvm::DenseMap<PointerIn, llvm::SmallVector<Fact, 2>> Facts;
  llvm::DenseMap<const llvm::Function *, std::unique_ptr<llvm::DominatorTree>>
      Dominators;
};

} // namespace attune

#endif
