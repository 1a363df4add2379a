#ifndef ATTUNE_MANIFEST_OUTPUTFUNCTION_H
#define ATTUNE_MANIFEST_OUTPUTFUNCTION_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/Function.h"

namespace attune {

class Version;
struct VersionEdits;

/// Returns a function that takes over from \p From. The body still uses the
/// parameters of \p From, and calls still go there.
llvm::Function &moveBody(llvm::Function &From, llvm::FunctionType *Signature,
                         llvm::AttributeList Attributes);

/// The function that a version becomes.
class OutputFunction {
public:
  /// Uses the input's body, or a \p Copy of it.
  void takeBody(const Version &V, bool Copy);

  /// Gives the function its final linkage and signature. If the signature is
  /// new, the body moves to a new function, and the emptied one is returned:
  /// the body still uses its parameters.
  llvm::Function *declare(const Version &V, const VersionEdits &Edits);

  llvm::Function &function() const { return *Final; }
  /// The function whose parameters the body uses until it is rewritten.
  llvm::Function &formerFunction() const { return *Former; }

  /// What an instruction or parameter of the input is in this body.
  template <typename T> T *counterpartOf(const T *Input) const {
    if (Copies.empty())
      return const_cast<T *>(Input);
    return llvm::cast<T>(Copies.at(Input));
  }

private:
  llvm::Function *Former = nullptr;
  llvm::Function *Final = nullptr;
  llvm::DenseMap<const llvm::Value *, llvm::Value *> Copies;
};

} // namespace attune

#endif
