#ifndef ATTUNE_MANIFEST_SCALARCALLS_H
#define ATTUNE_MANIFEST_SCALARCALLS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SetVector.h"

namespace llvm {
class CallBase;
class Function;
class Use;
class Value;
} // namespace llvm

namespace attune {

/// Puts uniform parameters in scalar registers, in a way that later passes
/// cannot undo by half. Every use of their function must be a call of it.
class ScalarCalls {
public:
  /// Marks them `inreg`. `llc` fails on an `inreg` operand that it cannot
  /// itself prove uniform, so each gets a guard.
  void passInRegisters(llvm::Function &F, llvm::ArrayRef<unsigned> Parameters);
  /// Leaves the calls as they are, and gives \p Uses the first lane's values.
  void copyOnEntry(llvm::Function &F, llvm::ArrayRef<unsigned> Parameters,
                   llvm::ArrayRef<const llvm::Use *> Uses);
  /// The copy of \p V if it has one, or else \p V.
  llvm::Value *scalarFormOf(llvm::Value *V) const {
    return Copies.lookup_or(V, V);
  }

  /// Call it last. It marks the functions whose result now depends on which
  /// lanes run together, and their callers.
  void updateAttributes();

private:
  llvm::Value *veiledFalseIn(llvm::Function &F);
  llvm::Value *guard(llvm::Value *Uniform, llvm::CallBase &Before);

  llvm::DenseMap<llvm::Value *, llvm::Value *> Copies;
  llvm::DenseMap<llvm::Function *, llvm::Value *> VeiledFalse;
  llvm::SetVector<llvm::Function *> Convergent;
  llvm::SetVector<llvm::Function *> WithBarrier;
};

} // namespace attune

#endif
