#ifndef ATTUNE_MANIFEST_CONVERTEDSIGNATURE_H
#define ATTUNE_MANIFEST_CONVERTEDSIGNATURE_H

#include "manifest/RewritePlan.h"

#include "llvm/IR/Attributes.h"

namespace llvm {
class FunctionType;
} // namespace llvm

namespace attune {

/// A function's type once some of its parameters are converted. The parameters
/// that stay come first, then the incoming fields. The result that it had comes
/// first, then the outgoing fields.
class ConvertedSignature {
public:
  ConvertedSignature(const llvm::Function &F,
                     llvm::ArrayRef<ConvertedParameter> Parameters);

  /// Whether the result is a struct of our making.
  bool returnsSeveral() const { return NumResults > 1; }

  /// Those of the old function, or of a call to it, that still hold.
  llvm::AttributeList attributesFor(llvm::AttributeList Old) const;

  /// A call like \p Old, and before it.
  llvm::CallBase &createCall(llvm::CallBase &Old, llvm::Function &Callee,
                             llvm::ArrayRef<llvm::Value *> Operands) const;

  llvm::FunctionType *Ty;
  /// Parameters go by their old numbers.
  llvm::SmallVector<unsigned> Kept;
  llvm::SmallVector<std::pair<unsigned, OutputField>, 4> Incoming, Outgoing;

private:
  size_t NumResults;
};

} // namespace attune

#endif
