// Which parameters of an AMDGPU function go to SGPRs? Those that are uniform,
// fit, and save the function VALU work.
//
//   define internal float @at(ptr addrspace(4) inreg %table, i32 %lane)
//     ...
//     %scale = load float, ptr addrspace(4) %table    ; now a scalar load
//
// Without `inreg`, the back end takes every parameter as divergent. On chips
// where it miscompiles `inreg`, the function gets a readfirstlane on entry
// instead, if `ScalarWork` says that this pays:
//
//     %sgpr = call ptr addrspace(4) @llvm.amdgcn.readfirstlane(%table)

#ifndef ATTUNE_UNIFORM_SCALAR_PARAMETERS_AASCALARPARAMETERS_H
#define ATTUNE_UNIFORM_SCALAR_PARAMETERS_AASCALARPARAMETERS_H

#include "attune/Attributor.h"
#include "uniform/UniformContext.h"
#include "uniform/scalar-parameters/ScalarCalls.h"

#include "llvm/ADT/SmallBitVector.h"

namespace attune {

class AAScalarParameters : public AbstractAttribute {
public:
  static constexpr char ID = 0;

  using AbstractAttribute::AbstractAttribute;

  /// Whether any parameter of \p V could become scalar.
  static bool appliesTo(const Version &V);

  struct Choice {
    /// By parameter: why it stays in VGPRs, if it does.
    llvm::SmallVector<Objection> Verdicts;
    ScalarEdit Edit;
  };
  /// Needs the attribute solved.
  const Choice &choice(const Attributor &A) const;
  /// Whether the solved run \p A moves \p Param to SGPRs.
  static bool makesScalar(const Attributor &A, const Position &Param);

  void initialize(Attributor &A) override;
  Change update(Attributor &A, ChangedInputs Inputs) override;
  void giveUp(Attributor &A) override;
  void manifest(const Attributor &A) const override;
  void printState(llvm::raw_ostream &OS) const override {
    OS << Uniform.count() << " uniform parameters";
  }

private:
  const llvm::Function &function() const {
    return position().version()->function();
  }

  llvm::SmallBitVector Uniform;
  mutable std::unique_ptr<Choice> Chosen;
};

} // namespace attune

#endif
