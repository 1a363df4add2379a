#ifndef ATTUNE_MANIFEST_SIGNATURE_H
#define ATTUNE_MANIFEST_SIGNATURE_H

#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/DerivedTypes.h"

#include <functional>

namespace llvm {
class CallBase;
class Function;
} // namespace llvm

namespace attune {

/// Builds a function's new signature from its old one, and then the function
/// and its calls. Kept parameters precede added ones, and the old result
/// precedes added results. Several results are returned as a struct.
class Signature {
public:
  /// Given the attributes of a retyped value, those that no longer hold.
  using Losses = std::function<llvm::AttributeMask(llvm::AttributeSet)>;

  struct Part {
    llvm::Type *Ty;
    /// A parameter's number in the old signature.
    unsigned Number = 0;
    Losses Lost = nullptr;
  };

  explicit Signature(llvm::FunctionType &Old);

  /// Parameters go by their old numbers. Retype before any is dropped.
  void retypeParameter(unsigned Number, llvm::Type *Ty, Losses Lost) {
    Kept[Number] = {Ty, Number, std::move(Lost)};
  }
  void retypeResult(llvm::Type *Ty, Losses Lost) {
    Result = {Ty, 0, std::move(Lost)};
  }
  void dropParameter(unsigned Number);
  void addParameter(llvm::Type *Ty) { AddedParameters.push_back(Ty); }
  void addResult(llvm::Type *Ty) { AddedResults.push_back(Ty); }

  llvm::ArrayRef<Part> keptParameters() const { return Kept; }
  /// Whether the results are packed into a new struct.
  bool returnsSeveral() const {
    return AddedResults.size() + !Result.Ty->isVoidTy() > 1;
  }

  /// Returns a function of this signature that takes the body, name and place
  /// of \p From. The body still uses the parameters of \p From, and calls still
  /// go to \p From.
  llvm::Function &moveBody(llvm::Function &From) const;
  /// Makes \p Call call \p Callee, which has this signature. If only types
  /// changed, it edits \p Call in place, and the caller must retype the
  /// operands and the result. Otherwise it returns a new call, inserted before
  /// the old one, with \p Added for the added parameters.
  llvm::CallBase &redirect(llvm::CallBase &Call, llvm::Function &Callee,
                           llvm::ArrayRef<llvm::Value *> Added = {}) const;

private:
  bool onlyRetypes() const {
    return !HasDropped && AddedParameters.empty() && AddedResults.empty();
  }
  llvm::FunctionType *type() const;
  llvm::AttributeSet functionAttributesFor(llvm::AttributeSet Old) const;
  llvm::AttributeList attributesFor(llvm::AttributeList Old) const;

  llvm::SmallVector<Part, 4> Kept;
  Part Result;
  llvm::SmallVector<llvm::Type *, 4> AddedParameters, AddedResults;
  bool HasDropped = false;
};

} // namespace attune

#endif
