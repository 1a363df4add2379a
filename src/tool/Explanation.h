// The report of --explain: Attune's missed remarks, grouped by cause.

#ifndef ATTUNE_TOOL_EXPLANATION_H
#define ATTUNE_TOOL_EXPLANATION_H

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/DiagnosticInfo.h"

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace attune::tool {

class Explanation {
public:
  /// Collects the remarks of \p Context, for as long as it emits any.
  void listenTo(llvm::LLVMContext &Context);

  void add(const llvm::OptimizationRemarkMissed &Remark);

  /// The largest causes with a few places each, or with \p Everything all.
  std::string format(bool Everything) const;

private:
  using Strings = llvm::SetVector<std::string, std::vector<std::string>,
                                  std::set<std::string>>;

  /// The accesses that stay generic for one cause.
  struct Group {
    uint64_t Accesses = 0;
    std::string Advice;
    Strings Places;
  };

  /// The names or places of what was left alone, for each reason.
  using Reasons = std::map<std::string, Strings>;

  std::string formatGroups(bool Everything) const;
  static std::string formatReasons(llvm::StringRef Title, const Reasons &Listed,
                                   bool Everything);

  std::map<std::string, Group> ByCause;
  llvm::MapVector<std::string, Reasons, std::map<std::string, unsigned>>
      ByHeading;
  /// Remarks about the whole run, such as a budget that was met.
  Strings Notes;
  bool SawSourceLocation = false;
};

} // namespace attune::tool

#endif
