#ifndef ATTUNE_ALIGNMENT_VARIABLES_H
#define ATTUNE_ALIGNMENT_VARIABLES_H

#include "attune/Transform.h"

#include "llvm/Support/Alignment.h"

namespace attune {

/// How far each variable's alignment may be raised, minding the padding that
/// this adds. It assumes that all are raised; fewer cannot need more padding.
class Variables {
public:
  static constexpr char ID = 0;

  explicit Variables(const Stage &In) : In(In) {}

  struct Limit {
    llvm::Align Most;
    /// Why it keeps the alignment that it has, if it must.
    Objection Why;
  };
  /// For an alloca or a global variable.
  Limit limitOf(const llvm::Value &Variable);
  /// What it is sure to have now.
  static llvm::Align alignmentOf(const llvm::Value &Variable);

private:
  void layOutFrame(const llvm::Function &F);
  bool sharedMemoryHasRoom();

  const Stage &In;
  llvm::DenseMap<const llvm::Value *, Limit> OfAllocas;
  std::optional<bool> HasRoom;
};

} // namespace attune

#endif
