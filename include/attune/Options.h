#ifndef ATTUNE_OPTIONS_H
#define ATTUNE_OPTIONS_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace attune {

struct TransformInfo;

/// What Attune may do. Each comment names the member's parameter in
/// `attune<...>`.
struct Options {
  /// Off with `no-address-space`.
  bool AddressSpace = true;
  /// Take pointers that the host wrote as global. Off with
  /// `no-host-pointers-global`, which leaves only the target's own rules.
  bool HostPointersGlobal = true;
  /// Infer the private space too. Off with `no-private`, and in a pipeline
  /// that is known to come before a link.
  bool Private = true;
  /// Clone functions for the calls that gain from it. Off with `no-clone`.
  bool Clone = true;
  /// `clone-budget=N`: the IR instructions that clones may add. If unset, it
  /// grows with the module.
  std::optional<uint64_t> CloneBudget;
  /// `work-budget=N`: the steps that one solver run may take. If unset, it
  /// grows with the module.
  std::optional<uint64_t> WorkBudget;
  /// `shuffle-seed=N`: solve in a random order, to test that it does not
  /// matter.
  std::optional<uint64_t> ShuffleSeed;

  /// Off with `no-out-args`.
  bool OutArguments = true;
  /// Reassociate arithmetic so that uniform terms are combined first. Off with
  /// `no-uniform-grouping`, and in a pipeline that is known to come before a
  /// link.
  bool UniformGrouping = true;
  /// Put uniform parameters in scalar registers. Off with `no-inreg`, and in a
  /// pipeline that is known to come before a link.
  bool InReg = true;

  /// `no-NAME`: the transforms that are off and have no member above.
  std::vector<std::string> TurnedOff;
  /// Your own transforms. Each runs after the built-in ones of its phase.
  std::vector<const TransformInfo *> Transforms;

  /// `trace` or `trace=FUNCTION`: write each change of a state to `Log`.
  std::optional<std::string> Trace;
  /// `graph=FUNCTION`: write its attributes and their inputs to `Log`, for
  /// Graphviz.
  std::optional<std::string> Graph;
  /// Where `Trace` and `Graph` write. If it is null, they do nothing.
  llvm::raw_ostream *Log = nullptr;

  /// `closed-world`: nothing outside the module calls a device function.
  bool ClosedWorld = false;

  /// Reads parameters separated by semicolons, as in `no-clone;work-budget=9`.
  static llvm::Expected<Options> parse(llvm::StringRef Parameters);

  /// Like `parse`, but on top of these options, so `no-NAME` may also name one
  /// of `Transforms`.
  llvm::Error apply(llvm::StringRef Parameters);
  /// Whether the switch or transform of this name is on.
  bool isOn(llvm::StringRef Name) const;
  /// The parameters that differ from the defaults, as `parse` reads them.
  std::string str() const;
};

} // namespace attune

#endif
