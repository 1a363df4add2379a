#ifndef ATTUNE_DIFFERENTIAL_CAMPAIGN_CHECK_H
#define ATTUNE_DIFFERENTIAL_CAMPAIGN_CHECK_H

#include "attune/Options.h"

#include <map>
#include <string>

namespace attune::fuzz {

/// How Attune is run on a program.
struct Trial {
  Options Opts;
  /// A default pipeline for it to join, perhaps after "attune,". If empty, it
  /// runs alone.
  std::string Pipeline;
  /// A pipeline that comes between Attune and the back end, if any.
  std::string FollowUp = {};
  /// Attune is in that pipeline too, as in a link with the plugin.
  bool JoinsFollowUp = false;
  bool RunsBackEnd = true;
  /// Off under a debug counter, which has run out by the second run.
  bool RunsAgain = true;
};

struct Verdict {
  enum Kind : uint8_t {
    Passed,
    /// The back end rejects the input too. All else passed.
    PassedWithoutBackEnd,
    /// All passed but the validation of its SPIR-V, which the input passes.
    /// LLVM guesses the type behind each pointer, often wrongly, and any edit
    /// changes what it guesses.
    ValidOnlyWithoutAttune,
    /// The program has undefined behaviour, or is beyond the executor.
    Invalid,
    /// The pipeline gets it wrong without Attune too.
    StockFails,
    Failed,
  };
  Kind Is = Passed;
  /// The name of the step that went wrong, and what it said.
  std::string Step;
  std::string Details;
  /// How often each kind of rewrite fired.
  std::map<std::string, uint64_t> Rewrites;

  bool passed() const {
    return Is == Passed || Is == PassedWithoutBackEnd ||
           Is == ValidOnlyWithoutAttune;
  }
};

/// Optimizes \p Program, which is IR as text, and makes every check.
Verdict check(llvm::StringRef Program, const Trial &How);

} // namespace attune::fuzz

#endif
