#ifndef ATTUNE_MANIFEST_REWRITEPLAN_H
#define ATTUNE_MANIFEST_REWRITEPLAN_H

#include "driver/Versions.h"
#include "target/Space.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Alignment.h"

#include <vector>

namespace llvm {
class AllocaInst;
class ICmpInst;
class Instruction;
class LoadInst;
class MemMoveInst;
class Value;
} // namespace llvm

namespace attune {

/// A generic pointer's new space.
struct Narrowing {
  Space To;
  /// Null has another value there, which attributes such as `align` exclude.
  bool MayBeNull;
};

/// One value that travels in place of a pointer to it.
struct OutputField {
  int64_t Offset;
  llvm::Type *Ty;
  /// What a store of it after the call may assume.
  llvm::Align Alignment;
  /// Whether it is an operand, and whether it is a result.
  bool In, Out;
};

struct ConvertedParameter {
  unsigned Number;
  /// In the order of their offsets.
  llvm::SmallVector<OutputField, 0> Fields;
};

/// The edits that move one version's pointers to specific spaces.
struct SpaceEdits {
  struct Parameter {
    unsigned Number;
    Narrowing How;
  };
  struct Access {
    const llvm::Use *Address;
    Narrowing How;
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
  std::optional<Narrowing> Result;

  /// The `byval` parameters to read through a copy in the frame.
  llvm::SmallVector<unsigned, 0> CopiedParameters;

  /// The allocas, parameters and call operands that later passes must not
  /// replace by a pointer to other memory.
  llvm::SetVector<const llvm::Value *> Pinned;
  llvm::SmallVector<const llvm::Use *, 0> PinnedOperands;
  /// The operands whose space is known only from a test that dominates them.
  llvm::SmallVector<const llvm::Use *, 0> KnownByTest;

  /// Address operands of instructions and intrinsics, and `byval` operands.
  llvm::SmallVector<Access, 0> Accesses;
  /// Operands of `is.shared` and its like, which then fold.
  llvm::SmallVector<Access, 0> Tests;
  llvm::SmallVector<Comparison, 0> Comparisons;
  /// Comparisons for equality of null and a pointer that is never null.
  llvm::SmallVector<const llvm::ICmpInst *, 0> NullTests;
  llvm::SmallVector<SplitLoad, 0> SplitLoads;
  /// Moves between two spaces, which cannot overlap, to turn into copies.
  llvm::SmallVector<const llvm::MemMoveInst *, 0> DisjointMoves;
  /// Generic accesses that never touch private memory.
  llvm::SmallVector<const llvm::Instruction *, 0> NeverPrivate;

  /// The values whose narrow form may be computed where they are defined. Any
  /// other value is cast where an edit needs it.
  llvm::SmallDenseMap<const llvm::Value *, Space, 4> NarrowForms;

  bool changesSignature() const { return !Parameters.empty() || Result; }
};

/// The edits to one version. They name the IR of the unchanged input.
struct VersionEdits : SpaceEdits {
  /// In the order of their numbers.
  llvm::SmallVector<ConvertedParameter, 0> Converted;
  /// The variables that converted parameters no longer keep in memory.
  llvm::SmallVector<const llvm::AllocaInst *, 0> Promoted;
};

/// Everything that the manifest stage is to do. Attributes add to it; only
/// `applyPlan` changes IR.
class RewritePlan {
public:
  static constexpr char ID = 0;

  explicit RewritePlan(const VersionGraph &Versions)
      : Versions(Versions), Edits(Versions.size()) {}

  const VersionGraph &versions() const { return Versions; }
  VersionEdits &of(const Version &V) { return Edits[V.number()]; }
  const VersionEdits &of(const Version &V) const { return Edits[V.number()]; }

private:
  const VersionGraph &Versions;
  std::vector<VersionEdits> Edits;
};

/// Asks the debug counter `attune-rewrite` whether one more rewrite may be
/// planned. Ask once for each, in a fixed order.
bool mayRewrite();

} // namespace attune

#endif
