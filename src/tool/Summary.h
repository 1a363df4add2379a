#ifndef ATTUNE_TOOL_SUMMARY_H
#define ATTUNE_TOOL_SUMMARY_H

#include "attune/Report.h"

#include "llvm/IR/Module.h"

#include <cstdint>
#include <map>
#include <string>

namespace attune::tool {

/// The memory accesses of a module, as one column of the table.
struct AccessCounts {
  std::string Title;
  std::map<unsigned, uint64_t> BySpace;
};

/// Counts each address through which an instruction or intrinsic reads or
/// writes.
AccessCounts countAccesses(const llvm::Module &M, std::string Title);

std::string formatAccesses(const AccessCounts &Before,
                           const AccessCounts &After,
                           const llvm::Triple &Triple);

std::string formatReport(const Report &Outcome);

} // namespace attune::tool

#endif
