// A value is uniform if all lanes that compute it together get the same. It is
// assumed to be, until one of these says otherwise:
//
//   a parameter      is uniform if every call's operand is;
//   a result         if every returned value is, and all lanes take one `ret`;
//   a call           if its callee's result is;
//   an instruction   if its operands are, and it is no source of divergence;
//   a phi            if also all lanes come the same way;
//   a use after a loop  if also all lanes leave the loop together.
//
//   define internal i32 @scale(i32 %n, i32 %x) {   ; %n uniform, %x divergent
//     %twice = shl i32 %n, 1
//     ret i32 %twice                               ; the result is uniform
//   }
//   define amdgpu_kernel void @k(i32 %u) {
//     %lane = call i32 @llvm.amdgcn.workitem.id.x()
//     %a = call i32 @scale(i32 %u, i32 %lane)
//     %b = call i32 @scale(i32 %a, i32 0)          ; %n depends on itself
//
// Operands are followed backwards and on demand, once `Screening` has ruled out
// what is plainly divergent. The control-flow conditions (returns, phis, loop
// exits) go to `AAUniformControl`. That takes a search, so it is asked last,
// and only about values that are still uniform.

#ifndef ATTUNE_UNIFORM_ANALYSIS_AAUNIFORM_H
#define ATTUNE_UNIFORM_ANALYSIS_AAUNIFORM_H

#include "attune/Attributor.h"
#include "uniform/UniformContext.h"

namespace attune {

class AAUniformControl;

class AAUniform : public AbstractAttribute {
public:
  static constexpr char ID = 0;

  using AbstractAttribute::AbstractAttribute;

  /// Makes the running attribute depend on \p U, unless that is a constant.
  static void queryUse(Attributor &A, Body &In, const llvm::Use &U,
                       uint32_t Label = 0);

  bool isUniform() const { return !Why; }
  Objection cause() const { return Why; }

  void initialize(Attributor &A) override;
  Change update(Attributor &A, ChangedInputs Inputs) override;
  void giveUp(Attributor &A) override;
  void printState(llvm::raw_ostream &OS) const override {
    OS << (Why ? Why->Name : "uniform");
  }

private:
  void initializeParameter(Attributor &A, const llvm::Argument &Param);
  void initializeInstruction(Attributor &A, const llvm::Instruction &I);
  void initializeScreenedOut(Attributor &A, const llvm::Instruction &I);
  void initializeResult(Attributor &A);
  void queryLoopsLeft(Attributor &A, const llvm::Use &U);
  void updatePostponed(Attributor &A);
  Objection causeIn(const AAUniformControl &Control) const;
  Objection causeIn(const Dependency &Input) const;

  Objection Why;
};

} // namespace attune

#endif
