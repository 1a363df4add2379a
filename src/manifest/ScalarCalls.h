#ifndef ATTUNE_MANIFEST_SCALARCALLS_H
#define ATTUNE_MANIFEST_SCALARCALLS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SetVector.h"

namespace llvm {
class CallBase;
class Function;
class Value;
} // namespace llvm

namespace attune {

/// Marks uniform parameters `inreg`, in a way that later passes cannot undo by
/// half. `llc` fails on an `inreg` operand that it cannot itself prove uniform.
class ScalarCalls {
public:
  /// Every use of \p F must be a call of it.
  void passInRegisters(llvm::Function &F, llvm::ArrayRef<unsigned> Parameters);

  /// Call it last. It marks the functions whose result now depends on which
  /// lanes run together, and their callers.
  void updateAttributes();

private:
  llvm::Value *veiledFalseIn(llvm::Function &F);
  llvm::Value *fromFirstLane(llvm::Value *Uniform, llvm::CallBase &Before);

  llvm::DenseMap<llvm::Function *, llvm::Value *> VeiledFalse;
  llvm::SetVector<llvm::Function *> Convergent;
  llvm::SetVector<llvm::Function *> WithBarrier;
};

} // namespace attune

#endif
