#ifndef ATTUNE_DIFFERENTIAL_CAMPAIGN_FAILURE_H
#define ATTUNE_DIFFERENTIAL_CAMPAIGN_FAILURE_H

#include "campaign/Check.h"

namespace attune::fuzz {

/// Writes `program.ll` and `check.sh`, which repeats the check, to \p Folder.
/// Then gives `llvm-reduce` \p ReduceSeconds to write `reduced.ll`.
llvm::Error keepFailure(llvm::StringRef Folder, llvm::StringRef Program,
                        const Trial &How, const Verdict &Found,
                        unsigned ReduceSeconds);

} // namespace attune::fuzz

#endif
