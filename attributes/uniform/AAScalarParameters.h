// Which parameters of an AMDGPU function go to scalar registers? Those that
// are uniform, fit, and spare the function vector work.
//
//   define internal float @at(ptr addrspace(4) inreg %table, i32 %lane)
//     ...
//     %scale = load float, ptr addrspace(4) %table    ; now a scalar load
//
// Without `inreg`, the back end takes every parameter as divergent. On chips
// where it miscompiles `inreg`, the function copies the parameter on entry
// instead, if `ScalarWork` says that this pays:
//
//     %copy = call ptr addrspace(4) @llvm.amdgcn.readfirstlane(%table)

#ifndef ATTUNE_UNIFORM_AASCALARPARAMETERS_H
#define ATTUNE_UNIFORM_AASCALARPARAMETERS_H

#include "attune/Attributor.h"
#include "manifest/UniformPlan.h"
#include "uniform/UniformContext.h"

#include "llvm/ADT/SmallBitVector.h"

namespace attune {

/// Why a parameter stays in vector registers.
enum class NotScalar : uint8_t {
  None,
  Divergent,
  /// It is unused, or `inreg` already.
  NothingToDo,
  UnfitType,
  NoGain,
  NoRegisters,
  CopyDoesNotPay,
};

class AAScalarParameters : public AbstractAttribute {
public:
  static constexpr char ID = 0;

  using AbstractAttribute::AbstractAttribute;

  /// Whether any parameter of \p V could become scalar.
  static bool appliesTo(const Version &V);

  struct Choice {
    /// By parameter.
    llvm::SmallVector<NotScalar> Verdicts;
    UniformPlan::ScalarParameters Edit;
  };
  /// Needs the attribute solved.
  Choice choose(const Attributor &A) const;

  void initialize(Attributor &A) override;
  Change update(Attributor &A, ChangedInputs Inputs) override;
  void giveUp(Attributor &A) override;
  void manifest(const Attributor &A) const override;

private:
  const llvm::Function &function() const {
    return position().version()->function();
  }

  /// By parameter.
  llvm::SmallBitVector Uniform;
};

} // namespace attune

#endif
