// Where do the lanes of one function stay together? LLVM's `UniformityInfo`
// answers, seeded with what `AAUniform` assumes of the function's parameters
// and of the results of its calls.
//
//   define internal i32 @pick(i1 %c) {
//     br i1 %c, label %a, label %b
//     ...
//     %x = phi i32 [ 1, %a ], [ 2, %b ]     ; uniform as long as %c is
//
// LLVM's analysis is not incremental, so it reruns when a seed turns divergent,
// but only once no other update is pending, and only within the work budget.

#ifndef ATTUNE_UNIFORM_ANALYSIS_AAUNIFORMCONTROL_H
#define ATTUNE_UNIFORM_ANALYSIS_AAUNIFORMCONTROL_H

#include "attune/Attributor.h"
#include "uniform/analysis/SeededAnalysis.h"

#include "llvm/Support/raw_ostream.h"

namespace attune {

class AAUniformControl : public AbstractAttribute {
public:
  static constexpr char ID = 0;

  using AbstractAttribute::AbstractAttribute;

  /// If so, nothing that depends on control flow is uniform.
  bool gaveUp() const { return GaveUp; }
  bool isUniform(const llvm::PHINode &Phi) const {
    return !Known || Known->UniformPhis.contains(&Phi);
  }
  /// For a use that may be after its definition's loop.
  bool isUniform(const llvm::Use &U) const {
    return !Known || Known->UniformAfterLoop.contains(&U);
  }
  bool returnsTogether() const { return !Known || Known->ReturnsTogether; }

  void initialize(Attributor &A) override;
  Change update(Attributor &A, ChangedInputs Inputs) override;
  void giveUp(Attributor & /*A*/) override { GaveUp = true; }
  void printState(llvm::raw_ostream &OS) const override {
    OS << (GaveUp ? "unknown" : "analyzed " + std::to_string(Runs) + " times");
  }

private:
  /// Unset until the analysis has run: everything is assumed uniform.
  std::optional<ControlFacts> Known;
  unsigned Runs = 0;
  bool GaveUp = false;
};

} // namespace attune

#endif
