#ifndef ATTUNE_ADDRESS_SPACE_REWRITE_SPACEEDITS_H
#define ATTUNE_ADDRESS_SPACE_REWRITE_SPACEEDITS_H

#include "attune/Transform.h"
#include "manifest/Plan.h"
#include "target/Space.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Alignment.h"

#include <vector>

namespace llvm {
class ICmpInst;
class Instruction;
class LoadInst;
class MemMoveInst;
} // namespace llvm

namespace attune {

struct NewSpace {
  Space To;
  /// It may be null or out of bounds, which can falsify `align` and `noundef`.
  bool MayBeNullOrOutOfBounds;
};

struct SpaceEdits {
  struct Parameter {
    unsigned Number;
    NewSpace How;
  };
  struct Access {
    const llvm::Use *Address;
    NewSpace How;
  };
  struct Comparison {
    const llvm::ICmpInst *Compare;
    Space To;
  };

  /// A load from a select or phi, whose arms are in these spaces.
  struct SplitLoad {
    const llvm::LoadInst *Load;
    llvm::SmallVector<Space, 4> Arms;
  };

  /// Retyped, here and at every call.
  llvm::SmallVector<Parameter, 0> Parameters;
  std::optional<NewSpace> Result;

  /// The `byval` parameters to copy to an alloca.
  llvm::SmallVector<unsigned, 0> CopiedParameters;

  /// The allocas, parameters and call operands that later passes must not
  /// replace by a pointer to other memory.
  llvm::SetVector<const llvm::Value *> Pinned;
  llvm::SmallVector<const llvm::Use *, 0> PinnedOperands;
  /// The operands whose space is known only from a test that dominates them.
  llvm::SmallVector<const llvm::Use *, 0> KnownByTest;

  /// The arms that selects always take in this version. The other arm may be in
  /// a space that no cast leads from.
  llvm::SmallVector<const llvm::Use *, 0> PickedArms;

  /// Address operands of instructions and intrinsics, and `byval` operands.
  llvm::SmallVector<Access, 0> Accesses;
  /// Operands of space tests such as `is.shared`, which then fold.
  llvm::SmallVector<Access, 0> Tests;
  llvm::SmallVector<Comparison, 0> Comparisons;
  /// Comparisons for equality of null and a pointer that is never null.
  llvm::SmallVector<const llvm::ICmpInst *, 0> NullTests;
  llvm::SmallVector<SplitLoad, 0> SplitLoads;
  /// Pointers without a source: see `Defect::InferenceWithoutSource`.
  llvm::SmallVector<const llvm::Instruction *, 0> Sourceless;
  /// `memmove`s between two spaces, which cannot overlap and become `memcpy`s.
  llvm::SmallVector<const llvm::MemMoveInst *, 0> DisjointMoves;
  /// Generic accesses that never touch private memory.
  llvm::SmallVector<const llvm::Instruction *, 0> NeverPrivate;

  /// The values whose narrow form may be computed where they are defined. Any
  /// other value is cast where an edit needs it.
  llvm::SmallDenseMap<const llvm::Value *, Space, 4> NarrowAtDefinition;

  /// Drops the edits that narrow to \p S, before any is added to support them.
  void withdraw(Space S) {
    auto IsTo = [S](const auto &Edit) { return Edit.How.To == S; };
    llvm::erase_if(Parameters, IsTo);
    llvm::erase_if(Accesses, IsTo);
    llvm::erase_if(Tests, IsTo);
    llvm::erase_if(Comparisons,
                   [S](const Comparison &Edit) { return Edit.To == S; });
    llvm::erase_if(SplitLoads, [S](const SplitLoad &Edit) {
      return llvm::is_contained(Edit.Arms, S);
    });
    if (Result && Result->To == S)
      Result.reset();
  }

  bool changesSignature() const { return !Parameters.empty() || Result; }
  /// Whether any edit relies on an inferred space; the rest only support these.
  bool narrows() const {
    return changesSignature() || !CopiedParameters.empty() ||
           !Accesses.empty() || !Tests.empty() || !Comparisons.empty() ||
           !NullTests.empty() || !SplitLoads.empty() || !NeverPrivate.empty();
  }
};

using SpacePlan = Plan<SpaceEdits>;

void applySpaceEdits(const SpacePlan &Edits, const GpuTarget &Target,
                     Rewriter &Output);

} // namespace attune

#endif
