#ifndef ATTUNE_ALIGNMENT_VARIABLES_H
#define ATTUNE_ALIGNMENT_VARIABLES_H

#include "attune/Transform.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/Alignment.h"

namespace llvm {
class AllocaInst;
} // namespace llvm

namespace attune {

/// How far the alignment of each alloca and global may be raised, given the
/// padding that this adds. It assumes that all are raised; raising fewer cannot
/// need more padding.
class Variables {
public:
  static constexpr char ID = 0;

  explicit Variables(const Stage &In) : In(In) {}

  struct Limit {
    /// The highest alignment that the back end will really deliver. It may be
    /// less than the IR states.
    llvm::Align Most;
    /// Why it is not raised, if it is not.
    Objection Why;
  };
  /// For an alloca or a global variable.
  Limit limitOf(const llvm::Value &Variable);
  /// What the IR says now.
  static llvm::Align alignmentOf(const llvm::Value &Variable);

private:
  Limit limitAlone(const llvm::AllocaInst &Local, uint64_t Size) const;
  bool isRecursive(const llvm::Function &F);
  void layOutFrame(const llvm::Function &F);
  bool sharedMemoryHasRoom();

  const Stage &In;
  llvm::DenseSet<const llvm::Function *> LaidOut;
  llvm::DenseMap<const llvm::Value *, Limit> OfAllocas;
  std::optional<llvm::DenseSet<const llvm::Function *>> Recursive;
  std::optional<bool> HasRoom;
};

} // namespace attune

#endif
