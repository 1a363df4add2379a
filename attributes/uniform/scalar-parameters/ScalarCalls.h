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

/// The parameters of one function that go to SGPRs.
struct ScalarEdit {
  const llvm::Function *F = nullptr;
  llvm::SmallVector<unsigned, 4> Numbers;
  /// Whether they become `inreg`, or else get a `readfirstlane` on entry.
  bool InReg = false;
  /// The uses that take the result of that `readfirstlane`.
  std::vector<const llvm::Use *> FirstLaneUses;
};

struct ScalarPlan {
  static constexpr char ID = 0;
  std::vector<ScalarEdit> Edits;
};

/// Puts uniform parameters in SGPRs, and keeps later passes from making their
/// operands divergent. Every use of their function must be a direct call.
class ScalarCalls {
public:
  ScalarCalls(const ScalarPlan &Plan, Rewriter &Output);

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
