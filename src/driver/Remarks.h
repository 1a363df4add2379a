#ifndef ATTUNE_DRIVER_REMARKS_H
#define ATTUNE_DRIVER_REMARKS_H

#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/LLVMContext.h"

namespace attune {

/// The pass name of all our remarks.
inline constexpr const char *RemarkPass = "attune";

/// Whether anyone listens, so that it is worth building the text.
inline bool wantsRemarks(llvm::LLVMContext &Context) {
  return Context.getLLVMRemarkStreamer() ||
         Context.getDiagHandlerPtr()->isAnyRemarkEnabled(RemarkPass);
}

/// Emits a missed remark on a whole function. One on the whole module needs a
/// function too, and takes the first.
inline void noteMissed(const char *Name, const llvm::Function &About,
                       const llvm::Twine &Text) {
  About.getContext().diagnose(
      llvm::OptimizationRemarkMissed(RemarkPass, Name, &About) << Text.str());
}

} // namespace attune

#endif
