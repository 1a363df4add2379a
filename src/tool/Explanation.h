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
  /// Unless it is to show \p Everything, it keeps to the costliest of what a
  /// programmer can act on, and shortens names.
  explicit Explanation(bool Everything) : Everything(Everything) {}

  /// Collects the remarks of \p Context, for as long as it emits any.
  void listenTo(llvm::LLVMContext &Context);

  void add(const llvm::OptimizationRemarkMissed &Remark);

  std::string format() const;

private:
  struct Place {
    double Cost = 0;
    unsigned Variables = 0;
    unsigned LoopDepth = 0;
    bool IsReached = false;
  };
  /// What was left alone for one cause.
  struct Group {
    /// Accesses, parameters or calls; for variables, bytes.
    uint64_t Count = 0;
    double Cost = 0;
    std::string Advice;
    std::map<std::string, Place> Places;
    /// The parameters seen, which each clone reports again.
    std::set<std::string> Counted;
  };
  using Groups = std::map<std::string, Group>;

  static uint64_t totalOf(const Groups &Listed);
  std::string formatPlaces(const Group &Same) const;
  std::string formatGroups(const Groups &Listed) const;
  std::string formatLeftOut() const;

  bool Everything;
  Groups Generic;
  Groups Stack;
  /// By heading.
  llvm::MapVector<std::string, Groups, std::map<std::string, unsigned>> Others;
  /// Remarks about the whole run, such as a budget that ran out.
  llvm::SetVector<std::string, std::vector<std::string>, std::set<std::string>>
      Notes;
  uint64_t Unreached = 0;
  uint64_t WithoutAdvice = 0;
  bool LeftOutGeneric = false;
  bool SawSourceLocation = false;
};

} // namespace attune::tool

#endif
