#ifndef ATTUNE_MANIFEST_REWRITEREMARKS_H
#define ATTUNE_MANIFEST_REWRITEREMARKS_H

#include "attune/Report.h"

namespace llvm {
class LLVMContext;
} // namespace llvm

namespace attune {

class RewritePlan;

/// The pass name of all our remarks.
inline constexpr const char *RemarkPass = "attune";

/// Whether anyone listens, so that it is worth building the text.
bool wantsRemarks(llvm::LLVMContext &Context);

/// Counts the edits of \p Plan, in \p Outcome and in LLVM's statistics, and
/// emits a remark for each. Call it while the input is unchanged. Returns
/// whether there are any.
bool reportRewrites(const RewritePlan &Plan, Report &Outcome);

} // namespace attune

#endif
