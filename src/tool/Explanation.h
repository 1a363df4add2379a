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

  /// The most frequent causes with a few places each; all if \p Everything.
  std::string format(bool Everything) const;

private:
  using Strings = llvm::SetVector<std::string, std::vector<std::string>,
                                  std::set<std::string>>;

  /// What was left alone for one cause.
  struct Group {
    uint64_t Count = 0;
    std::string Advice;
    Strings Places;
  };
  using Groups = std::map<std::string, Group>;

  static uint64_t totalOf(const Groups &Listed);
  static std::string format(const Groups &Listed, bool Everything);

  Groups Generic;
  /// By heading.
  llvm::MapVector<std::string, Groups, std::map<std::string, unsigned>> Others;
  /// Remarks about the whole run, such as a budget that ran out.
  Strings Notes;
  bool SawSourceLocation = false;
};

} // namespace attune::tool

#endif
