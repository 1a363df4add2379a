#ifndef ATTUNE_ADDRESS_SPACE_REWRITE_NARROWPOINTERS_H
#define ATTUNE_ADDRESS_SPACE_REWRITE_NARROWPOINTERS_H

#include "target/Space.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/BasicBlock.h"
#include "llvm/IR/Instruction.h"

namespace attune {

class GpuTarget;

/// Builds the narrow forms of one function's generic pointers. A GEP,
/// `ptrmask`, phi or select gets a twin in the proven space; any other value is
/// cast once. The generic value stays if something still uses it.
class NarrowPointers {
public:
  NarrowPointers(llvm::Function &F, const GpuTarget &Target);

  /// The first insertion point after \p V. May split an invoke's normal edge.
  llvm::BasicBlock::iterator firstPointAfter(llvm::Value &V);

  /// Lets \p Generic be narrowed where it is defined.
  void allow(llvm::Value &Generic, Space S) { Allowed[&Generic] = S; }

  /// Keeps the narrow form of \p U from moving above its user.
  void requireAnchor(const llvm::Use &U) { Anchored.insert(&U); }

  /// If `allow` was called for \p Old, allows its replacement \p New too.
  void transfer(const llvm::Value &Old, llvm::Value &New);

  /// Replaces the uses of \p Old by a generic cast of \p Narrow, placed before
  /// \p Where. The two may be one call, whose type then changes to \p NarrowTy.
  void substitute(llvm::Value &Old, llvm::Value &Narrow, llvm::Type *NarrowTy,
                  llvm::BasicBlock::iterator Where);

  /// The operand \p U in space \p S, available at its user.
  llvm::Value *of(llvm::Use &U, Space S);

  /// Gives the twins their operands. Call it after the last `of`.
  void completeTwins();

  /// Deletes the generic values that nothing observes. Returns the casts of
  /// `substitute` that are still needed.
  llvm::SmallVector<llvm::Instruction *> eraseUnused();

private:
  llvm::Type *narrowTypeOf(const llvm::Value &Generic, Space S) const;
  llvm::Value *convertedFrom(llvm::Value &Generic, Space S) const;
  llvm::Constant *narrowConstant(llvm::Constant &Generic, Space S) const;
  llvm::Value *createCast(llvm::Value &Generic, Space S,
                          llvm::BasicBlock::iterator Where) const;
  llvm::Value *ofAllowed(llvm::Value &Generic, Space S);
  llvm::Instruction *createTwin(llvm::Instruction &Generic, Space S);
  void completeTwin(llvm::Instruction &Generic, llvm::Instruction &Twin);
  llvm::Value *castAtUse(llvm::Use &U, Space S);

  const GpuTarget &Target;
  llvm::BasicBlock &Entry;
  /// The allocas with which the function starts. They are kept together.
  llvm::SmallSetVector<llvm::Value *, 8> EntryAllocas;
  llvm::SmallDenseMap<const llvm::Value *, Space, 8> Allowed;
  llvm::DenseSet<const llvm::Use *> Anchored;
  llvm::SmallMapVector<llvm::Value *, llvm::Value *, 8> Forms;
  llvm::SmallVector<std::pair<llvm::Instruction *, llvm::Instruction *>>
      Incomplete;
  llvm::SmallVector<llvm::Instruction *> CastsToGeneric;
};

} // namespace attune

#endif
