#ifndef ATTUNE_UNIFORM_SCALAR_PARAMETERS_SCALARCALLS_H
#define ATTUNE_UNIFORM_SCALAR_PARAMETERS_SCALARCALLS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SetVector.h"

#include <vector>

namespace llvm {
class CallBase;
class Function;
class Use;
class Value;
} // namespace llvm

namespace attune {

class Rewriter;

/// The parameters of one function that go to scalar registers.
struct ScalarEdit {
  const llvm::Function *F = nullptr;
  llvm::SmallVector<unsigned, 4> Numbers;
  /// Whether they arrive there, or get a `readfirstlane` on entry.
  bool InReg = false;
  /// The uses that take the result of that `readfirstlane`.
  std::vector<const llvm::Use *> FirstLaneUses;
};

struct ScalarPlan {
  static constexpr char ID = 0;
  std::vector<ScalarEdit> Edits;
};

/// Puts uniform parameters in scalar registers, in a way that later passes
/// cannot undo by half. Every use of their function must be a call of it.
class ScalarCalls {
public:
  ScalarCalls(const ScalarPlan &Plan, Rewriter &Output);

  /// The `readfirstlane` of \p V if it has one, or else \p V.
  llvm::Value *scalarFormOf(llvm::Value *V) const {
    return FirstLanes.lookup_or(V, V);
  }

private:
  void passInRegisters(llvm::Function &F, llvm::ArrayRef<unsigned> Parameters);
  void readFirstLaneOnEntry(llvm::Function &F, const ScalarEdit &Edit);
  void updateAttributes();
  llvm::Value *opaqueFalseIn(llvm::Function &F);
  llvm::Value *guard(llvm::Value *Uniform, llvm::CallBase &Before);

  llvm::DenseMap<llvm::Value *, llvm::Value *> FirstLanes;
  llvm::DenseMap<llvm::Function *, llvm::Value *> OpaqueFalse;
  llvm::SetVector<llvm::Function *> Convergent;
  llvm::SetVector<llvm::Function *> WithBarrier;
};

} // namespace attune

#endif
